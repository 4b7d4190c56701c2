//! One test for each program that a chapter shows in Python, C++ or Java.
//!
//! An attempt must fail as the Rust one does on its witness, and its fix must be accepted. Where the
//! mistake does not exist in a language there is no fix, and the attempt itself must be accepted.

use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::Trial;
use studylog_base::Verdict;
use studylog_judge::{find_verdict, Report, Task};
use studylog_runner::{Pool, Source};

use crate::task::built_in_task;

pub fn tests() -> Vec<Trial> {
    let mut tests = Vec::new();
    for entry in studylog_catalog::entries() {
        let number = entry.number().unwrap();
        // A learner's own crate has no translations.
        if !problems().join(number.to_string()).join("attempt.py").exists() {
            continue;
        }
        let chapter = problems().join(&entry.package()[1..]).with_extension("md");
        let chapter = fs::read_to_string(chapter).unwrap_or_default();
        let Some((_, rest)) = chapter.split_once("## The attempt: `") else { continue };
        let (name, _) = rest.split_once('`').unwrap();

        for extension in ["py", "cpp", "java"] {
            let attempt = format!("{number}/attempt.{extension}");
            let fix = format!("{number}/fix.{extension}");
            if !problems().join(&fix).exists() {
                tests.push(is_accepted(number, attempt));
                continue;
            }
            tests.push(is_accepted(number, fix));
            if cfg!(feature = "failed-attempts") {
                tests.push(fails_on_the_witness(number, name.to_owned(), attempt));
            }
        }
    }
    tests
}

fn problems() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../book/src/problems")
}

fn is_accepted(number: u32, file: String) -> Trial {
    Trial::test(format!("translations::accepted::{file}"), move || {
        let Report { verdict, remarks, .. } = report_on(&built_in_task(number), &file);
        assert_eq!(verdict, Verdict::Accepted, "{remarks:?}");
        Ok(())
    })
}

fn fails_on_the_witness(number: u32, name: String, file: String) -> Trial {
    Trial::test(format!("translations::caught::{file}"), move || {
        let mut task = built_in_task(number);
        let in_rust = task.known_mistakes.iter().find(|mistake| mistake.name == name).unwrap();
        let expected = in_rust.verdict;
        let witness = (in_rust.witness.read)().unwrap();
        // The known cases run first, so a failure on any other case means that this one passed.
        task.known_cases = vec![in_rust.witness.clone()];

        let Report { verdict, remarks, counterexample, .. } = report_on(&task, &file);
        assert_eq!(verdict, expected, "{remarks:?}");
        assert_eq!(counterexample.unwrap().case.name, witness.name);
        Ok(())
    })
}

fn report_on(task: &Task, file: &str) -> Report {
    let source = Source::read(&problems().join(file), None, None).unwrap();
    find_verdict(&Pool::start().unwrap(), task, &source).unwrap()
}
