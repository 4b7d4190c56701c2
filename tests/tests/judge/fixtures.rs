//! One test for each program in `tests/programs/SET/PROBLEM`: it gets the verdict that it should.

use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::Trial;
use studylog_base::Verdict;
use studylog_judge::{find_verdict, judge, Report};
use studylog_runner::{Pool, Source};
use walkdir::WalkDir;

use crate::task::built_in_task;

pub fn tests() -> Vec<Trial> {
    let list = fs::read_to_string(programs().join("known-misses.txt")).unwrap();
    let lines = list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let misses: Vec<_> = lines.map(|line| programs().join("faulty").join(line)).collect();

    // These are made from the list, so that a line with no program behind it fails too.
    let mut tests: Vec<_> = misses.iter().map(|path| test("missed", path, is_missed)).collect();
    let faulty = files("faulty").filter(|path| !misses.contains(path));
    tests.extend(faulty.map(|path| test("caught", &path, is_caught)));
    tests.extend(files("right").map(|path| test("accepted", &path, is_accepted)));
    tests
}

fn programs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("programs")
}

fn files(set: &str) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(programs().join(set)).min_depth(2).sort_by_file_name();
    entries.into_iter().map(|entry| entry.unwrap().into_path())
}

/// `outcome` is in the test's name, so that the manual's counts can be read off a run.
fn test(outcome: &str, path: &Path, check: fn(&Path)) -> Trial {
    let file = path.strip_prefix(programs()).unwrap().display();
    let name = format!("fixtures::{outcome}::{file}");
    let path = path.to_owned();
    Trial::test(name, move || {
        check(&path);
        Ok(())
    })
}

fn is_caught(path: &Path) {
    let Report { verdict, remarks, .. } = report_on(path, false);
    let is_caught = verdict.is_failure() && verdict != Verdict::CompileError;
    assert!(is_caught, "it got {verdict}: {remarks:?}");
}

/// With the diagnosis, so that it passes all that a user's program has to.
fn is_missed(path: &Path) {
    let verdict = report_on(path, true).verdict;
    assert!(verdict == Verdict::Accepted, "it got {verdict}, so take it out of known-misses.txt");
}

fn is_accepted(path: &Path) {
    let Report { verdict, remarks, .. } = report_on(path, false);
    assert_eq!(verdict, Verdict::Accepted, "{remarks:?}");
}

fn report_on(path: &Path, wants_diagnosis: bool) -> Report {
    let number = path.parent().unwrap().file_name().unwrap().to_str().unwrap().parse().unwrap();
    let task = built_in_task(number);
    let (pool, source) = (Pool::start().unwrap(), Source::read(path, None, None).unwrap());
    let report = if wants_diagnosis {
        judge(&pool, &task, &source, &Default::default())
    } else {
        find_verdict(&pool, &task, &source)
    };
    report.unwrap()
}
