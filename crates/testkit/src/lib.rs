//! What the tests of every problem share: the standard checks, and the snapshots, traces, diffs
//! and pictures that the book includes.

#[doc(hidden)]
pub mod checks;
mod diff;
pub mod picture;
mod snapshot;
mod solve;
pub mod trace;

pub use diff::diff;
pub use snapshot::{grouped, part};
pub use solve::{answers_of, assert_solutions, for_all, refusal, stored_input, suite_input};

#[doc(hidden)]
pub use insta;

/// The tests that every problem must pass, at whatever stage it is. Give it the crate's `entry`.
#[macro_export]
macro_rules! standard_tests {
    ($entry:path) => {
        $crate::standard_tests! {
            $entry:
            solutions_give_the_stored_answers,
            solutions_agree_on_the_suite,
            the_suite_is_legal_and_repeatable,
            smaller_inputs_are_no_longer,
            no_bytes_make_the_reader_panic
        }

        #[test]
        #[cfg(feature = "failed-attempts")]
        fn attempts_fail_as_declared() {
            for (name, text) in $crate::checks::attempts_fail_as_declared($entry()) {
                $crate::snapshot!(format!("attempt-{name}"), text);
            }
        }
    };
    ($entry:path: $($check:ident),+) => {
        $(
            #[test]
            fn $check() {
                $crate::checks::$check($entry());
            }
        )+
    };
}
