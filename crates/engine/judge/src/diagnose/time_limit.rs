//! What a TLE does and does not show.
//!
//! It is the least sure of the verdicts, because the real judge's machine is not this one. So the
//! report says how far over the program was, and for Python whether PyPy would do.

use anyhow::Result;
use studylog_base::Language;
use studylog_runner::{build, BuildMode, Source};

use crate::remark::{Remark, UnderPyPy};
use crate::results::{Failure, Results};
use crate::tester::Tester;

pub fn explain(tester: Tester, results: &Results) -> Result<Vec<Remark>> {
    let Some(failure @ Failure { with_more_time: Some(trial), .. }) = &results.failure else {
        return Ok(Vec::new());
    };
    let input_bytes = failure.case.input.len();
    let mut remarks = vec![Remark::WithMoreTime { run: trial.summary(), input_bytes }];
    if tester.source.language == Language::Python && tester.task.site.may_offer_pypy() {
        remarks.push(Remark::UnderPyPy(under_pypy(tester, results, failure)?));
    }
    Ok(remarks)
}

fn under_pypy(tester: Tester, results: &Results, failure: &Failure) -> Result<UnderPyPy> {
    let Tester { pool, task, .. } = tester;
    let source = Source { language: Language::PyPy, ..tester.source.clone() };
    let limits = task.allowance(Language::PyPy);
    let built = build(&mut pool.alone(), &source, task.site, BuildMode::AsJudged, limits);
    let program = match built {
        Ok(Ok(program)) => program,
        Ok(Err(_)) => return Ok(UnderPyPy::DoesNotCompile),
        Err(_) => return Ok(UnderPyPy::NotInstalled),
    };
    let pypy = tester.with_program(&program);
    let trial = pypy.try_alone(&failure.case)?;
    if !trial.has_passed() {
        return Ok(UnderPyPy::FailsToo(trial.verdict));
    }

    let passed = results.passed.iter().map(|(listed, _)| listed);
    let mut others = Results::default();
    pypy.until_failure(results.untried.iter().chain(passed).cloned().collect(), &mut others)?;
    Ok(match others.failure {
        Some(Failure { case, trial, .. }) => {
            UnderPyPy::FailsAnother { verdict: trial.verdict, case: case.name }
        }
        None => UnderPyPy::Passes {
            seconds: others.totals.most_cpu.max(trial.usage.cpu).as_secs_f64(),
            is_whole_suite: task.stress.is_none(),
        },
    })
}
