//! Runs a program through cases until one fails.

use std::collections::BTreeMap;
use std::sync::Mutex;

use anyhow::Result;
use studylog_problem::internal::Case;
use studylog_problem::Verdict;

use crate::pool::locked;
use crate::{Pool, Program, Ran};

/// A case, and what the program made of it.
#[derive(Clone)]
pub struct Tried {
    pub case: Case,
    pub ran: Ran,
}

/// The run of each case, up to and including the first that fails.
///
/// Runs that passed keep no output: it is the expected one.
pub fn until_failure(pool: &Pool, program: &Program, cases: &[Case]) -> Result<Vec<Ran>> {
    pool.stage("Testing", cases.len());
    let mut runs = Vec::new();
    while runs.len() < cases.len() {
        let passed = Mutex::new(BTreeMap::new());
        let failure =
            pool.first(cases.iter().enumerate().skip(runs.len()), |runner, (index, case)| {
                let ran = program.check(runner, case)?;
                if ran.verdict != Verdict::Accepted {
                    return Ok(Some((index, ran)));
                }
                locked(&passed)
                    .insert(index, Ran { stdout: String::new(), stderr: String::new(), ..ran });
                Ok(None)
            })?;
        let mut passed = std::mem::take(&mut *locked(&passed));
        let Some((_, (index, ran))) = failure else {
            runs.extend(passed.into_values());
            break;
        };
        passed.split_off(&index);
        runs.extend(passed.into_values());
        runs.push(confirmed(pool, program, &cases[index], ran)?);
        if runs[index].verdict != Verdict::Accepted {
            break;
        }
    }
    Ok(runs)
}

/// Programs that run side by side slow each other, so a TLE counts only if it happens alone too.
pub fn confirmed(pool: &Pool, program: &Program, case: &Case, ran: Ran) -> Result<Ran> {
    match ran.verdict {
        Verdict::TimeLimit => program.check(&mut pool.alone(), case),
        _ => Ok(ran),
    }
}
