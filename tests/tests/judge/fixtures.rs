//! One test for each program in `tests/programs/SET/PROBLEM`: it gets the verdict that it should.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;
use studylog_base::Verdict;
use studylog_catalog::providers::RustProblem;
use studylog_problem::internal::Problem;
use studylog_runner::Source;
use walkdir::WalkDir;

use crate::task::judge_on_suite;

pub fn tests() -> Vec<Trial> {
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("programs");
    let known_misses = fs::read_to_string(programs.join("known-misses.txt")).unwrap();
    let mut tests = Vec::new();
    for entry in WalkDir::new(&programs).min_depth(3).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&programs).unwrap().display().to_string();
        let (set, file) = name.split_once(std::path::MAIN_SEPARATOR).unwrap();
        let should_pass = set == "right" || known_misses.lines().any(|line| line == file);
        tests.push(Trial::test(format!("fixtures::{name}"), move || {
            let verdict = verdict_of(&path);
            assert_ne!(verdict, Verdict::CompileError);
            assert_eq!(verdict == Verdict::Accepted, should_pass, "it got {verdict}");
            Ok(())
        }));
    }
    tests
}

fn verdict_of(path: &Path) -> Verdict {
    let number = path.parent().unwrap().file_name().unwrap().to_str().unwrap().parse().ok();
    let mut entries = studylog_catalog::entries();
    let entry = entries.find(|entry| Problem::number_in(entry.package()) == number).unwrap();
    let problem = Problem::open(entry, None).unwrap();
    let in_rust =
        RustProblem { problem: &problem, limits: problem.about.limits().base().generous() };
    let source = Source::read(path, None, None).unwrap();
    judge_on_suite(&in_rust, &source, 0, false).unwrap().verdict.unwrap()
}
