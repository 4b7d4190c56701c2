//! Makes a failing input smaller while it stays legal and fails in the same way.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use studylog_problem::internal::{Case, Problem};

use crate::pool::Pool;
use crate::runner::Runner;

/// The search is paid for in fuel, which is roughly milliseconds but the same on every machine.
/// The clock is a backstop for programs that are slow on every input.
pub struct Shrinker<'a> {
    pub pool: &'a Pool,
    pub problem: &'a Problem,
    pub fuel: usize,
    pub run_cost: usize,
    pub patience: Duration,
}

pub struct Shrunk<T> {
    pub case: Case,
    pub evidence: T,
    pub ran_out_of_time: bool,
}

impl Shrinker<'_> {
    /// `fails` returns its evidence if a case still fails. `spare` cases are tried first.
    pub fn shrink<T: Send>(
        mut self,
        (case, evidence): (Case, T),
        spare: &[Case],
        fails: impl Fn(&mut Runner, &Case) -> Result<Option<T>> + Sync,
    ) -> Result<Shrunk<T>> {
        let deadline = Instant::now() + self.patience;
        let is_late = AtomicBool::new(false);
        let in_time = || {
            is_late.fetch_or(Instant::now() > deadline, Ordering::Relaxed);
            !is_late.load(Ordering::Relaxed)
        };
        let mut best = Shrunk { case, evidence, ran_out_of_time: false };

        // A much smaller case of the suite is a longer leap than any cut.
        let mut spare: Vec<_> =
            spare.iter().filter(|it| it.input.len() < best.case.input.len()).collect();
        spare.sort_by_key(|case| case.input.len());
        spare.truncate(self.fuel / 2 / self.run_cost);
        self.pool.stage("Shrinking", spare.len());
        let leap =
            self.pool.first(spare.into_iter().take_while(|_| in_time()), |runner, case| {
                Ok(fails(runner, case)?.map(|evidence| (case.clone(), evidence)))
            })?;
        if let Some((_, found)) = leap {
            (best.case, best.evidence) = found;
        }

        // After a success the same cut is likely to work again, so the next pass starts there.
        let mut skip = 0;
        loop {
            let cost = self.run_cost + best.case.input.len().isqrt() / 10;
            let affordable = self.fuel / cost;
            self.pool.stage("Shrinking", affordable);
            let (mut found, mut offered) = (Ok(None), 0);
            self.problem.code.smaller(&best.case.input, skip, &mut |inputs| {
                let inputs =
                    inputs.take(affordable).take_while(|_| in_time()).inspect(|_| offered += 1);
                found = self.pool.first(inputs, |runner, input| {
                    // The reference refuses an input that breaks a rule.
                    let Ok(expected) = self.problem.answer(&input) else { return Ok(None) };
                    let case = Case { name: best.case.name.clone(), input, expected };
                    Ok(fails(runner, &case)?.map(|evidence| (case, evidence)))
                });
            });
            match found? {
                Some((index, found)) => {
                    (best.case, best.evidence) = found;
                    self.fuel -= (index + 1) * cost;
                    skip += index;
                }
                None if skip > 0 => (self.fuel, skip) = (self.fuel - offered * cost, 0),
                None => return Ok(Shrunk { ran_out_of_time: is_late.into_inner(), ..best }),
            }
        }
    }
}
