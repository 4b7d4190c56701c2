//! Finds the line of a Java program where an `int` or a `long` overflows, and does harm.
//!
//! Java defines overflow, and a hash or a random generator relies on it. So a line is not blamed
//! just for overflowing. The program is run again with that line's result clamped to the nearest
//! end of its type, and to the other end. If the answer stays the same, the value does not matter.
//! Nor is the line blamed if it overflows as well on inputs that the program gets right, unless
//! clamping it mends the answer.

use anyhow::Result;
use studylog_runner::{Clamp, Overflow, Program, Run, Runner};

/// Each line takes a few runs to look into.
const MOST_LINES: usize = 5;

pub struct OverflowCheck<'a> {
    /// The program, built with its checks.
    pub program: &'a Program,
    /// Some inputs that it gets right.
    pub passed_inputs: &'a [String],
}

impl OverflowCheck<'_> {
    /// The first overflow on `input` that does harm. `is_mended` tells whether an output is the better one.
    pub fn first_harmful(
        &self,
        runner: &mut Runner,
        input: &str,
        is_mended: impl Fn(&mut Runner, &[u8]) -> Result<bool>,
    ) -> Result<Option<Overflow>> {
        let (as_written, overflows) = self.program.overflows(runner, input)?;
        if overflows.is_empty() {
            return Ok(None);
        }
        let mut on_passed_inputs = Vec::new();
        for passed in self.passed_inputs {
            on_passed_inputs.extend(self.program.overflows(runner, passed)?.1);
        }

        for overflow in overflows.into_iter().take(MOST_LINES) {
            let mut run_with =
                |clamp| self.program.clamped(overflow.line, clamp).run(runner, input, None);
            let (nearest, farthest) = (run_with(Clamp::NearestEnd)?, run_with(Clamp::FarthestEnd)?);
            if nearest.fault.is_none() && is_mended(runner, &nearest.stdout)? {
                return Ok(Some(overflow));
            }
            let matters = !is_alike(&as_written, &nearest) || !is_alike(&as_written, &farthest);
            let times_passed =
                on_passed_inputs.iter().filter(|it| it.line == overflow.line).count();
            let is_usual = times_passed > 0 && 2 * times_passed >= self.passed_inputs.len();
            if matters && !is_usual {
                return Ok(Some(overflow));
            }
        }
        Ok(None)
    }
}

fn is_alike(one: &Run, other: &Run) -> bool {
    one.fault.is_some() == other.fault.is_some() && one.stdout == other.stdout
}
