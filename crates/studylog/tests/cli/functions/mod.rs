//! Solutions that are functions, as on Programmers and LeetCode.

mod faults;
mod leetcode;
mod notebook;
mod options;
mod passing;

use std::fs;

use serde_json::Value;

use crate::test_dir::{can_build, root, TestDir};

/// A made-up problem, in a log of its own. It is judged on its cases alone.
struct Problem {
    dir: TestDir,
    id: &'static str,
    cases: usize,
}

impl Problem {
    /// It has no description, so nothing is known of its signature.
    fn new() -> Problem {
        Problem { dir: TestDir::with_own_log(), id: "programmers:990001", cases: 0 }
    }

    /// The description should allow only a few inputs, since each is run.
    fn described(id: &'static str, description: &str) -> Problem {
        let problem = Problem { id, ..Problem::new() };
        problem.dir.write("input.txt", description);
        problem
    }

    fn with_case(mut self, input: &str, answer: &str) -> Problem {
        self.cases += 1;
        self.dir.write(format!("cases/{}.in", self.cases), input);
        self.dir.write(format!("cases/{}.out", self.cases), answer);
        self
    }

    fn command(&self, command: &str, file: &str) -> String {
        let description =
            if self.dir.path("input.txt").exists() { " --input input.txt" } else { "" };
        format!("{command} {} {file} --tests cases{description}", self.id)
    }

    /// `None` if the language is not installed.
    fn judge(&self, file: &str, code: &str) -> Option<Value> {
        self.dir.write(file, code);
        can_build(file).then(|| self.dir.run(&(self.command("judge", file) + " --json")).json())
    }

    /// Runs a program on the first case, and checks that its answer is right.
    #[track_caller]
    fn assert_right(&self, file: &str, code: &str) {
        if can_build(file) {
            let command = self.command("run", &format!("{file} cases/1.in"));
            self.dir.write(file, code).run(&command).assert_says(0, "The answer is right");
        }
    }
}

#[test]
fn the_readmes_function_is_caught_with_no_option() {
    if !can_build("mine.py") {
        return;
    }
    let dir = TestDir::with_checkout();
    dir.write("mine.py", fs::read(root().join("book/src/manual/functions/mine.py")).unwrap());
    let session = dir.run("judge programmers:43165 mine.py").stdout;
    // Each of the three ones can be the one that is taken away.
    let witness = "    solution([1, 1, 1], 1)\nshould return 3, but returned 1.\n";
    assert!(session.contains(witness), "{session}");
    studylog_testkit::snapshot!("function-session", session);
}
