//! Every recorded attempt still fails on its witness as it did, and every recorded solution still
//! passes every stored case.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;
use studylog_base::answer::same_answer;
use studylog_base::Case;
use studylog_notebook::{Log, LoggedProblem, Record, Standing};
use studylog_plan::source_of;
use studylog_problem::Verdict;
use studylog_testkit::checks::announce;

use crate::test_dir::{can_build, root, TestDir};

/// The verdict now, and what the program gave.
fn replay(dir: &TestDir, logged: &LoggedProblem, record: &Record, case: &Case) -> (String, String) {
    let done = dir
        .write("witness.in", &case.input)
        .run(&format!("solve {} witness.in --with {}", logged.id, record.name));
    match done.stderr.lines().find_map(|line| line.split_once(&format!(": `{}` ", record.name))) {
        Some((verdict, trouble)) => (verdict.to_owned(), format!("nothing: it {trouble}")),
        None if done.status != 0 => panic!("{done:?}"),
        None => {
            let is_right = case.expected.as_ref().is_none_or(|it| same_answer(&done.stdout, it));
            (if is_right { "AC" } else { "WA" }.to_owned(), done.stdout.trim_end().to_owned())
        }
    }
}

fn problems_in(folder: &Path) -> Vec<LoggedProblem> {
    let log = Log::around(folder, || studylog_catalog::entries().collect()).unwrap();
    let problems = log.contents().problems.into_iter();
    problems.map(|(id, place)| log.problem_at(&id, place, None).unwrap()).collect()
}

/// An attempt that has failed again as it was recorded.
pub struct Attempt {
    problem: String,
    name: String,
    verdict: Verdict,
    gave: String,
    expected: String,
}

/// `dir` is a copy of `original` that has none of its generated files. Returns the attempts that
/// were run, and how many solutions were.
pub fn assert_replays(original: &Path, dir: &TestDir) -> (Vec<Attempt>, usize) {
    let before = problems_in(original);
    // With nothing generated, this runs every solution on every stored case.
    let refreshed = dir.run("refresh");
    assert_eq!(refreshed.status, 0, "{refreshed:?}");

    let (mut attempts, mut solutions) = (Vec::new(), 0);
    for (logged, now) in before.iter().zip(problems_in(&dir.path(""))) {
        let can_run =
            |record: &&Record| source_of(logged, record).is_ok() && can_build(&record.info.source);
        for record in logged.solutions().into_iter().filter(can_run) {
            let standing = now.standing(now.record(&record.name).unwrap());
            let has_passed = matches!(standing, Standing::Solution { is_checked: true, .. });
            assert!(has_passed, "{} of {}: {}", record.name, logged.id, refreshed.stderr);
            solutions += 1;
        }
        for record in logged.records.iter().filter(can_run) {
            let Standing::Failed { verdict, is_ours: true } = logged.standing(record) else {
                continue;
            };
            // A program that does not compile has no witness, and any legal input will do.
            let stored = logged.witness_of(record).or(logged.cases().next());
            let case =
                stored.map_or(Case::new("empty", String::new(), None), |it| it.read().unwrap());
            let (verdict_now, gave) = replay(dir, logged, record, &case);
            assert_eq!(verdict_now, verdict.to_string(), "{} gave {gave}", record.name);
            attempts.push(Attempt {
                problem: logged.id.to_string(),
                name: record.name.clone(),
                verdict,
                gave,
                expected: case.expected.unwrap_or("an answer".to_owned()),
            });
        }
    }
    (attempts, solutions)
}

/// A checkout may have no records of its own, so two from `tests/format-1` are replayed first.
#[test]
fn recorded_attempts_and_solutions_do_as_recorded() {
    if can_build("program.py") {
        let log = log_of_two_records();
        let (attempts, solutions) = assert_replays(&log.path(""), &log);
        let attempts = Vec::from_iter(attempts.iter().map(|it| (&*it.name, &*it.gave)));
        assert_eq!((attempts, solutions), (vec![("times", "2")], 1));
    }

    // Without the feature, the tests run no attempt of the checkout's.
    if cfg!(feature = "failed-attempts") {
        let dir = TestDir::new();
        for part in ["Cargo.toml", "crates", "book/src", "book/problems", ".studylog.toml"] {
            dir.copy(&root(), part, &["snapshots"]);
        }
        let (attempts, _) = assert_replays(&root(), &dir);
        for Attempt { problem, name, verdict, gave, expected } in attempts {
            announce(problem, &name, verdict, &gave, &expected);
        }
    }
}

/// An own log with the attempt `times` and the solution `sum`.
fn log_of_two_records() -> TestDir {
    let log = TestDir::with_own_log();
    let problem = root().join("tests/format-1/crates/p990001-sums");
    log.copy(&problem, "data", &["always-four", "index", "readme"]);
    fs::create_dir_all(log.path("problems")).unwrap();
    fs::rename(log.path("data"), log.path("problems/990001")).unwrap();
    log
}
