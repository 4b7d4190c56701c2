//! What the tests of every problem share: the standard checks, and the snapshots, traces, diffs
//! and pictures that the book includes.

#[doc(hidden)]
pub mod cases;
#[doc(hidden)]
pub mod checks;
mod diff;
pub mod picture;
mod snapshot;
mod solve;
pub mod trace;

pub use diff::{diff, diff_of_files};
pub use snapshot::{grouped, part};
pub use solve::{answers_of, assert_solutions, for_all, refusal, stored_input, suite_input};

#[doc(hidden)]
pub use insta;

/// The tests that every problem must pass, at whatever stage it is. Give it the crate's `entry`.
#[macro_export]
macro_rules! standard_tests {
    ($entry:path) => {
        $crate::standard_tests!($entry, on_the_whole_suite: #[test]);
    };
    // For studylog's own problems, whose suites take seconds. CI runs the ignored tests.
    ($entry:path, slow_suite) => {
        $crate::standard_tests!($entry, on_the_whole_suite: #[test] #[ignore = "runs the whole suite"]);
    };
    // The shelf reads the inputs of these problems and makes their cases, and it tests both itself.
    ($entry:path, on_the_shelf) => {
        $crate::standard_tests!($entry: solutions_give_the_stored_answers);
        $crate::standard_tests!($entry, attempts);
    };
    ($entry:path, on_the_whole_suite: $(#[$attribute:meta])+) => {
        $crate::standard_tests! {
            $entry:
            solutions_give_the_stored_answers,
            smaller_inputs_are_no_longer,
            no_bytes_make_the_reader_panic
        }

        $(#[$attribute])+
        fn solutions_agree_on_the_suite() {
            $crate::checks::solutions_agree_on_the_suite($entry());
        }

        $(#[$attribute])+
        fn the_suite_is_legal_and_repeatable() {
            $crate::checks::the_suite_is_legal_and_repeatable($entry());
        }

        $crate::standard_tests!($entry, attempts);
    };
    ($entry:path, attempts) => {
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
