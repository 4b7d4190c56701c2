//! Programs that misbehave.

use std::fs;
use std::process::Command;
use std::time::Duration;

use pretty_assertions::assert_eq;

use crate::desk::{can_build, Desk};

/// The processes that were started from a desk and still run.
fn survivors(desk: &Desk) -> usize {
    let folders = fs::read_dir("/proc")
        .unwrap()
        .filter_map(|it| fs::read_link(it.ok()?.path().join("cwd")).ok());
    folders.filter(|folder| folder.starts_with(desk.path("tmp"))).count()
}

fn is_tidy(desk: &Desk) -> bool {
    survivors(desk) == 0 && fs::read_dir(desk.path("tmp")).unwrap().count() == 1
}

fn assert_verdict(verdict: &str, source: &str) {
    if can_build("a.py") {
        let desk = Desk::new();
        desk.write("sums/a.in", "1 2\n".repeat(100_000));
        // Python gets three times this and two seconds.
        let report =
            desk.judge_sum("a.py", source, &["--time-limit", "0.01", "--memory-limit", "32"]);
        assert_eq!(report["verdict"], verdict, "{}", report["counterexample"]["ending"]);
        assert!(is_tidy(&desk) && !desk.path("litter").exists());
    }
}

#[test]
fn a_loop_that_ignores_sigterm_is_stopped() {
    if can_build("a.c") {
        let source = "#include <signal.h>\nint main() { signal(SIGTERM, SIG_IGN); for (volatile unsigned i;; i++); }";
        assert_eq!(
            Desk::new().judge_sum("a.c", source, &["--time-limit", "0.1"])["verdict"],
            "TLE"
        );
    }
}

#[test]
fn a_sleeper_is_stopped() {
    if can_build("a.rs") {
        let source = "fn main() { std::thread::sleep(std::time::Duration::MAX) }";
        let report = Desk::new().judge_sum("a.rs", source, &["--time-limit", "0.05"]);
        assert_eq!(report["verdict"], "TLE");
        assert!(report["counterexample"]["ending"].as_str().unwrap().contains("slept"));
    }
}

#[test]
fn a_tle_that_does_not_repeat_alone_does_not_count() {
    if can_build("a.rs") {
        let desk = Desk::new();
        let mark = desk.path("ran-before");
        let source = format!("fn main() {{ if std::fs::File::create_new({mark:?}).is_ok() {{ loop {{}} }} print!(\"3\") }}");
        assert_eq!(desk.judge_sum("a.rs", source, &["--time-limit", "0.1"])["verdict"], "AC");
    }
}

#[test]
fn a_memory_hog_is_stopped() {
    assert_verdict("MLE", "held = []\nwhile True: held.append(b'x' * 1000000)");
}

#[test]
fn a_memory_hog_in_a_child_is_stopped() {
    assert_verdict(
        "MLE",
        "import os, time\nif os.fork() == 0: held = b'x' * 200000000\ntime.sleep(99)",
    );
}

#[test]
fn floods_are_stopped() {
    assert_verdict("OLE", "while True: print('3' * 999)");
    assert_verdict("OLE", "import sys\nwhile True: sys.stderr.write('3' * 99999)");
}

#[test]
fn a_right_answer_with_a_bad_exit_is_a_runtime_error() {
    assert_verdict("RE", "print(3)\nexit(1)");
}

#[test]
fn unread_input_litter_and_escaped_children_leave_no_trace() {
    let source = "import os, time
open('litter', 'w').close()
for leaves_the_group in (False, True):
    if os.fork() == 0:
        if leaves_the_group: os.setsid()
        time.sleep(99)
time.sleep(0.05)
print(3)";
    assert_verdict("AC", source);
}

#[test]
fn peak_memory_is_the_programs_own() {
    if can_build("a.c") {
        let desk = Desk::new();
        // The judge holds this input, and the program never reads it.
        desk.write("sums/a.in", "1 2\n".repeat(8 << 20));
        let source = "#include <stdio.h>\nvolatile char held[12 << 20];\nint main() { for (int i = 0; i < 12 << 20; i += 512) held[i] = 1; puts(\"3\"); }";
        let peak = desk.judge_sum("a.c", source, &[])["peak_megabytes"].as_f64().unwrap();
        assert!((12.0..16.0).contains(&peak), "{peak}");
    }
}

#[test]
fn nothing_survives_ctrl_c_or_a_kill() {
    let soon = |is_so: &dyn Fn() -> bool| {
        (0..1000).any(|_| {
            std::thread::sleep(Duration::from_millis(20));
            is_so()
        })
    };
    for signal in ["-INT", "-KILL"].into_iter().filter(|_| can_build("a.py")) {
        let desk = Desk::new();
        let started = desk.path("started");
        desk.write(
            "a.py",
            format!("import os\nos.fork()\nopen({started:?}, 'w')\nwhile True: pass"),
        );
        let mut judge = desk.command(&["judge", "sum", "a.py", "--tests", "sums"]).spawn().unwrap();
        assert!(soon(&|| started.exists()) && survivors(&desk) >= 3);
        Command::new("sh").args(["-c", &format!("kill {signal} {}", judge.id())]).status().unwrap();
        match judge.wait().unwrap().code() {
            Some(status) => assert_eq!((status, is_tidy(&desk)), (130, true)),
            None => assert!(signal == "-KILL" && soon(&|| is_tidy(&desk))),
        }
    }
}

#[test]
fn control_characters_are_escaped_in_the_report() {
    if can_build("a.py") {
        let report =
            Desk::new().write("a.py", "print('\\x1b[2J\\x07')").run("judge sum a.py --tests sums");
        assert!(
            report.stdout.contains("\\u{1b}[2J\\u{7}") && report.stderr.is_empty(),
            "{report:?}"
        );
    }
}
