//! The judge as a library, on the problems that are written in Rust.
//!
//! Every test here starts a compiler, so they run only when the ignored tests are asked for.

mod faulty_problems;
mod fixtures;
mod task;
mod translations;

use libtest_mimic::Arguments;

fn main() {
    studylog_runner::serve_if_asked();
    let entries = studylog_catalog::entries().chain([faulty_problems::entry()]);
    studylog_plan::serve_if_asked(entries);

    // The tests share one cache, which is not the user's.
    std::env::set_var("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    let tests = faulty_problems::tests().into_iter().chain(fixtures::tests());
    let tests = tests.chain(translations::tests());
    let tests = tests.filter(|_| cfg!(unix)).map(|test| test.with_ignored_flag(true));
    libtest_mimic::run(&Arguments::from_args(), tests.collect()).exit();
}
