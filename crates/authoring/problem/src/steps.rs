//! Stops an attempt that is too slow from the outside, so that its code stays as a learner wrote it.
//!
//! A [`Budget`](crate::Budget) must be passed to every function that takes a step, which changes
//! each call of a recursive one. Here the count belongs to the thread.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use crate::budget::OutOfSteps;

thread_local! {
    static STEPS_LEFT: Cell<u64> = const { Cell::new(u64::MAX) };
}

/// Takes one step. Write it on a line that ends in `// ANCHOR: step`, so that mdBook leaves it out.
#[inline]
pub fn step() {
    let steps_left = STEPS_LEFT.get();
    if steps_left == 0 {
        panic::resume_unwind(Box::new(OutOfSteps));
    }
    STEPS_LEFT.set(steps_left - 1);
}

/// Runs `code` until it ends, or has called [`step`] more than `steps` times.
pub(crate) fn at_most<T>(steps: u64, code: impl FnOnce() -> T) -> Result<T, OutOfSteps> {
    STEPS_LEFT.set(steps);
    let result = panic::catch_unwind(AssertUnwindSafe(code));
    STEPS_LEFT.set(u64::MAX);
    match result {
        Ok(answer) => Ok(answer),
        Err(payload) if payload.is::<OutOfSteps>() => Err(OutOfSteps),
        Err(payload) => panic::resume_unwind(payload),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_may_take_its_last_step_and_no_more() {
        let take = |steps: usize| (0..steps).for_each(|_| step());
        assert_eq!(at_most(3, || take(3)), Ok(()));
        assert_eq!(at_most(3, || take(4)), Err(OutOfSteps));
    }

    #[test]
    fn a_crash_is_not_taken_for_slowness() {
        assert!(panic::catch_unwind(|| at_most(3, || panic!("a crash"))).is_err());
    }
}
