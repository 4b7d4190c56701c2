//! `judge --watch`.

use std::fs::{self, File};
use std::process::Child;

use pretty_assertions::assert_eq;

use crate::test_dir::{can_build, kill, soon, TestDir, SUM_IN_PYTHON};

const WAITING: &str = "Waiting for a save";

/// A watch whose output and messages go to one file.
struct Watcher<'a> {
    dir: &'a TestDir,
    process: Child,
    /// How many bytes of the file have been looked at.
    read: usize,
}

impl Watcher<'_> {
    fn start<'a>(dir: &'a TestDir, options: &[&str]) -> Watcher<'a> {
        let screen = File::create(dir.path("screen")).unwrap();
        let mut command = dir.command(&["judge", "class:sum", "a.py", "--watch"]);
        command.args(options).stdout(screen.try_clone().unwrap()).stderr(screen);
        Watcher { dir, process: command.spawn().unwrap(), read: 0 }
    }

    /// Waits for `words`, and returns what is new up to them.
    #[track_caller]
    fn until(&mut self, words: &str) -> String {
        let new = || self.dir.read("screen").split_off(self.read);
        assert!(soon(|| new().contains(words)), "no {words:?} in {}", new());
        let text = new().split_inclusive(words).next().unwrap().to_owned();
        self.read += text.len();
        text
    }

    #[track_caller]
    fn assert_next_run_says(&mut self, words: &str) -> String {
        let text = self.until(WAITING);
        assert!(text.contains(words), "{text}");
        text
    }
}

impl Drop for Watcher<'_> {
    fn drop(&mut self) {
        if self.process.try_wait().unwrap().is_none() {
            kill("TERM", &[self.process.id()]);
            self.process.wait().unwrap();
        }
    }
}

#[test]
#[ignore = "waits"]
fn every_way_of_saving_starts_a_run() {
    if can_build("a.py") {
        let dir = TestDir::new();
        let mut watcher = Watcher::start(dir.write("a.py", "print(4)"), &["--tests", "sums"]);
        watcher.assert_next_run_says("WA: wrong answer");

        fs::rename(dir.write("new", "print(3)").path("new"), dir.path("a.py")).unwrap();
        watcher.assert_next_run_says("AC: accepted");

        fs::rename(dir.path("a.py"), dir.path("a.py~")).unwrap();
        watcher.until("a.py has gone");
        dir.write("a.py", "import helper");
        watcher.assert_next_run_says("RE: runtime error");
        dir.write("helper.py", "print(3)");
        watcher.assert_next_run_says("AC: accepted");
        dir.write("helper.py", "print(5)");
        watcher.assert_next_run_says("WA: wrong answer");
        dir.write("sums/a.out", "5");
        watcher.assert_next_run_says("AC: accepted");
    }
}

#[test]
#[ignore = "waits"]
fn a_save_stops_the_run_before_and_ctrl_c_leaves_nothing() {
    if can_build("a.py") {
        let dir = TestDir::new();
        let started = dir.path("started");
        let spinning = format!("open({started:?}, 'w')\nwhile True: pass");
        dir.write("a.py", &spinning);
        let mut watcher = Watcher::start(&dir, &["--tests", "sums", "--time-limit", "100"]);
        assert!(soon(|| started.exists()));
        dir.write("a.py", SUM_IN_PYTHON);
        let text = watcher.assert_next_run_says("AC: accepted");
        assert!(text.contains("the run before is dropped") && !text.contains("TLE"), "{text}");
        assert!(soon(|| dir.survivors() == 0));

        fs::remove_file(&started).unwrap();
        dir.write("a.py", &spinning);
        assert!(soon(|| started.exists()));
        kill("INT", &[watcher.process.id()]);
        assert_eq!(watcher.process.wait().unwrap().code(), Some(130));
        assert!(soon(|| dir.is_tidy()));
    }
}

#[test]
#[ignore = "waits"]
fn the_last_failure_and_the_samples_are_reported_before_the_rest_are_done() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("right.py", SUM_IN_PYTHON).write("form.txt", "a : 1..3, b : 1..3");
        let with = |line: &str| format!("a, b = map(int, input().split())\n{line}\nprint(a + b)");
        dir.write("a.py", with("if (a, b) == (3, 2): a = 0"));
        let options = ["--tests", "sums", "--input", "form.txt", "--reference", "right.py"];
        let mut watcher = Watcher::start(&dir, &options);
        watcher.assert_next_run_says("Input:\n    3 2\n");

        dir.write("a.py", with("if (a, b) == (3, 2): a = 1"));
        let text = watcher.assert_next_run_says("Cases run: 1.");
        assert!(text.contains("The last failing input: WA"), "{text}");

        // No other case can end until the test lets it.
        let go = dir.path("go");
        let waiting = format!("while b != 2 and not __import__('os').path.exists({go:?}): pass");
        dir.write("a.py", with(&waiting));
        watcher.until("The last failing input: passed.\nThe samples and stored cases (1): passed.");
        dir.write("go", "");
        watcher.assert_next_run_says("AC: accepted");
    }
}

#[test]
#[ignore = "waits"]
fn an_input_from_a_case_that_has_been_removed_is_forgotten() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("a.py", SUM_IN_PYTHON).write("sums/b.in", "1 x").write("sums/b.out", "1");
        let mut watcher = Watcher::start(&dir, &["--tests", "sums", "--json"]);
        watcher.assert_next_run_says("\"verdict\": \"RE\"");
        dir.write("sums/b.in", "1 0");
        watcher.assert_next_run_says("\"verdict\": \"AC\"");
    }
}

#[test]
#[ignore = "waits"]
fn a_new_sample_in_the_log_starts_a_run() {
    if can_build("a.py") {
        let dir = TestDir::with_own_log();
        dir.write("a.py", "print(3)").write("b.in", "9 9").write("b.out", "18");
        let mut watcher = Watcher::start(&dir, &["--tests", "sums"]);
        watcher.assert_next_run_says("AC: accepted");
        dir.run("sample class:sum b.in b.out");
        watcher.until("WA: wrong answer");
    }
}

#[test]
fn a_source_that_is_not_there_is_refused_at_once() {
    TestDir::new().run("judge sum a.py --tests sums --watch").assert_refused("a.py");
}
