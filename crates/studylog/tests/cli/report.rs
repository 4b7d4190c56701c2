//! How a report reads: its colours, long answers, and inputs that are too large to show.

use std::process::Command;

use pretty_assertions::assert_eq;

use crate::test_dir::{can_build, finish, is_installed, under, TestDir};

const JUDGE: [&str; 5] = ["judge", "sum", "a.py", "--tests", "sums"];

/// The same command, with a terminal as its output.
fn on_a_terminal(command: &Command) -> Command {
    let mut wrapped =
        under(&["python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])"], command);
    wrapped.env("TERM", "xterm").env_remove("NO_COLOR").env_remove("CLICOLOR");
    wrapped
}

#[test]
#[ignore = "judges several times"]
fn colour_is_for_a_terminal_and_never_the_programs_own() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("a.py", "print('\\x1b[32mAC')");
        let coloured = finish(&mut on_a_terminal(&dir.command(&JUDGE))).stdout;
        assert!(coloured.contains("\x1b[31mWA: wrong answer\x1b[0m"), "{coloured:?}");
        assert!(coloured.contains("\\u{1b}[32mAC") && !coloured.contains("\x1b[32m"));

        let unwanted = finish(on_a_terminal(&dir.command(&JUDGE)).env("NO_COLOR", "1")).stdout;
        assert!(unwanted.contains("WA: wrong answer on") && !unwanted.contains("\x1b[0m"));
        let piped = finish(&mut dir.command(&JUDGE)).stdout;
        assert!(piped.starts_with("WA: wrong answer on") && !piped.contains('\x1b'));
    }
}

#[test]
#[ignore = "runs programs many times"]
fn the_mark_stands_under_the_first_difference_however_far_in_it_is() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("sums/a.out", "가 12\n".repeat(50_000));
        dir.write("a.py", "print('가 12\\n' * 49998 + '가 13\\n가 14')");
        let excerpt = [
            "Actual there:",
            "   49997 | 가 12",
            "   49998 | 가 12",
            "   49999 | 가 13",
            "         |     ^",
            "   50000 | 가 14",
        ];
        finish(&mut dir.command(&JUDGE)).assert_says(1, &excerpt.join("\n"));
    }
}

#[test]
#[ignore = "judges several times"]
fn a_large_witness_is_saved_and_the_command_for_it_works_as_printed() {
    if can_build("a.py") && is_installed("sh") {
        let dir = TestDir::new();
        let input = "1 2\n".repeat(10_000);
        dir.write("it's $(mine)/a.in", &input).write("it's $(mine)/a.out", "3");
        dir.write("a b.py", "input()\nprint(4)");
        let mut judging = dir.command(&["judge", "--tests", "it's $(mine)", "sum", "a b.py"]);
        let report = finish(judging.args(["--time-limit=7", "--no-extra-time"])).stdout;
        let mut advice = report.lines().skip_while(|line| !line.starts_with("The whole input"));
        assert_eq!(std::fs::read_to_string(advice.nth(1).unwrap().trim()).unwrap(), input);

        let line = advice.nth(1).unwrap().replacen("studylog", "\"$0\"", 1);
        let rerun = finish(&mut under(&["sh", "-c", &line], &dir.command(&[])));
        rerun.assert_says(1, "WA: wrong answer on this input.");
        rerun.assert_says(1, "s of 7 s");

        let without_cache = finish(judging.env("XDG_CACHE_HOME", dir.path("a b.py")));
        without_cache.assert_says(1, "judge with --json");
    }
}

#[test]
fn with_json_an_error_is_an_object_too() {
    let dir = TestDir::new();
    for (line, words) in [
        ("judge sum missing.py --json", "missing.py"),
        ("judge sum a.py --json --no-such-flag", "--no-such-flag"),
        ("list class:none --json", "not in the log"),
    ] {
        let finished = dir.run(line);
        finished.assert_refused(words);
        assert!(finished.stdout.starts_with("{\n  \"error\": "), "{finished:?}");
    }
}
