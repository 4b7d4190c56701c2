//! Every recorded attempt still fails on its witness as it did, and every recorded solution still
//! passes every stored case.

use std::path::Path;

use pretty_assertions::assert_eq;
use studylog_base::answer::same_answer;
use studylog_notebook::status::Status;
use studylog_notebook::{Log, LoggedProblem};
use studylog_problem::internal::Record;
use studylog_problem::Verdict;
use studylog_testkit::checks::announce;

use crate::test_dir::{can_build, TestDir};

/// The verdict now, and what the program gave.
fn replay(dir: &TestDir, logged: &LoggedProblem, record: &Record, input: &str) -> (String, String) {
    let done = dir
        .write("witness.in", input)
        .run(&format!("solve {} witness.in --with {}", logged.id, record.name));
    match done.stderr.lines().find_map(|line| line.split_once(&format!(": `{}` ", record.name))) {
        Some((verdict, trouble)) => (verdict.to_owned(), format!("nothing: it {trouble}")),
        None if done.status != 0 => panic!("{done:?}"),
        None => {
            let is_right = record.expected.as_ref().is_none_or(|it| same_answer(&done.stdout, it));
            (if is_right { "AC" } else { "WA" }.to_owned(), done.stdout.trim_end().to_owned())
        }
    }
}

fn problems_in(folder: &Path) -> Vec<LoggedProblem> {
    let log = Log::around(folder, || studylog_catalog::entries().collect()).unwrap();
    let problems = log.contents().problems.into_iter();
    problems.map(|(id, place)| log.problem_at(&id, place, None).unwrap()).collect()
}

/// `dir` is a copy of `original` that has none of its generated files. Returns how many attempts and
/// how many solutions were run.
pub fn assert_replays(original: &Path, dir: &TestDir) -> (usize, usize) {
    let before = problems_in(original);
    // With nothing generated, this runs every solution on every stored case.
    let refreshed = dir.run("refresh");
    assert_eq!(refreshed.status, 0, "{refreshed:?}");

    let (mut attempts, mut solutions) = (0, 0);
    for (logged, now) in before.iter().zip(problems_in(&dir.path(""))) {
        let can_run =
            |record: &&Record| logged.source_of(record).is_ok() && can_build(&record.info.source);
        for record in logged.solutions().into_iter().filter(can_run) {
            let status = now.status(now.record(&record.name).unwrap());
            let has_passed = matches!(status, Status::Solution { is_checked: true });
            assert!(has_passed, "{} of {}: {}", record.name, logged.id, refreshed.stderr);
            solutions += 1;
        }
        for record in logged.problem.records.iter().filter(can_run) {
            let Some(verdict) = record.info.verdict.filter(|&it| it != Verdict::Accepted) else {
                continue;
            };
            // A program that does not compile has no witness, and any legal input will do.
            let any_input = logged.problem.usable_cases().first().map_or("", |case| &case.input);
            let (verdict_now, gave) =
                replay(dir, logged, record, record.witness.as_deref().unwrap_or(any_input));
            assert_eq!(verdict_now, verdict.to_string(), "{} gave {gave}", record.name);
            announce(
                &logged.id,
                &record.name,
                verdict,
                &gave,
                record.expected.as_deref().unwrap_or("an answer"),
            );
            attempts += 1;
        }
    }
    (attempts, solutions)
}

#[test]
#[cfg(feature = "failed-attempts")]
fn recorded_attempts_and_solutions_do_as_recorded() {
    let (root, dir) = (crate::test_dir::root(), TestDir::new());
    for part in ["Cargo.toml", "crates", "book/src", "book/problems", ".studylog.toml"] {
        dir.copy(&root, part, &["snapshots"]);
    }
    assert_replays(&root, &dir);
}
