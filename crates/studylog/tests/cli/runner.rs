//! Programs that misbehave.

use pretty_assertions::assert_eq;

use crate::test_dir::{can_build, TestDir};

fn assert_python_gets(verdict: &str, source: &str) {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("sums/a.in", "1 2\n".repeat(100_000));
        // Python gets three times this and two seconds.
        let report =
            dir.judge_sum("a.py", source, &["--time-limit", "0.01", "--memory-limit", "32"]);
        assert_eq!(report["verdict"], verdict, "{}", report["counterexample"]["ending"]);
        assert!(dir.is_tidy() && !dir.path("litter").exists());
    }
}

#[test]
#[ignore = "waits"]
fn a_loop_that_ignores_sigterm_is_stopped() {
    if can_build("a.c") {
        let source = "#include <signal.h>\nint main() { signal(SIGTERM, SIG_IGN); for (volatile unsigned i;; i++); }";
        assert_eq!(
            TestDir::new().judge_sum("a.c", source, &["--time-limit", "0.1"])["verdict"],
            "TLE"
        );
    }
}

#[test]
#[ignore = "waits"]
fn a_sleeper_is_stopped() {
    if can_build("a.rs") {
        let source = "fn main() { std::thread::sleep(std::time::Duration::MAX) }";
        let report = TestDir::new().judge_sum("a.rs", source, &["--time-limit", "0.05"]);
        assert_eq!(report["verdict"], "TLE");
        assert!(report["counterexample"]["ending"].as_str().unwrap().contains("slept"));
    }
}

#[test]
fn a_tle_that_does_not_repeat_alone_does_not_count() {
    if can_build("a.rs") {
        let dir = TestDir::new();
        let mark = dir.path("ran-before");
        let source = format!("fn main() {{ if std::fs::File::create_new({mark:?}).is_ok() {{ loop {{}} }} print!(\"3\") }}");
        assert_eq!(dir.judge_sum("a.rs", source, &["--time-limit", "0.1"])["verdict"], "AC");
    }
}

#[test]
fn a_memory_hog_is_stopped() {
    assert_python_gets("MLE", "held = []\nwhile True: held.append(b'x' * 1000000)");
}

#[test]
#[ignore = "waits"]
fn a_memory_hog_in_a_child_is_stopped() {
    assert_python_gets(
        "MLE",
        "import os, time\nif os.fork() == 0: held = b'x' * 200000000\ntime.sleep(99)",
    );
}

#[test]
#[ignore = "judges several times"]
fn floods_are_stopped() {
    assert_python_gets("OLE", "while True: print('3' * 999)");
    assert_python_gets("OLE", "import sys\nwhile True: sys.stderr.write('3' * 99999)");
}

#[test]
fn a_right_answer_with_a_bad_exit_is_a_runtime_error() {
    assert_python_gets("RE", "print(3)\nexit(1)");
}

#[test]
#[ignore = "waits for a child process"]
fn unread_input_litter_and_escaped_children_leave_no_trace() {
    let source = "import os, time
open('litter', 'w').close()
for leaves_the_group in (False, True):
    if os.fork() == 0:
        if leaves_the_group: os.setsid()
        time.sleep(99)
time.sleep(0.05)
print(3)";
    assert_python_gets("AC", source);
}

#[test]
#[ignore = "writes large files"]
fn peak_memory_is_the_programs_own() {
    if can_build("a.c") {
        let dir = TestDir::new();
        // The judge holds this input, and the program never reads it.
        dir.write("sums/a.in", "1 2\n".repeat(8 << 20));
        let source = "#include <stdio.h>\nvolatile char held[12 << 20];\nint main() { for (int i = 0; i < 12 << 20; i += 512) held[i] = 1; puts(\"3\"); }";
        let peak = dir.judge_sum("a.c", source, &[])["peak_megabytes"].as_f64().unwrap();
        assert!((12.0..16.0).contains(&peak), "{peak}");
    }
}

#[test]
fn control_characters_are_escaped_in_the_report() {
    if can_build("a.py") {
        let report = TestDir::new()
            .write("a.py", "print('\\x1b[2J\\x07')")
            .run("judge sum a.py --tests sums");
        assert!(
            report.stdout.contains("\\u{1b}[2J\\u{7}") && report.stderr.is_empty(),
            "{report:?}"
        );
    }
}

#[test]
fn no_file_passes_from_one_case_to_the_next() {
    let source = "import os, tempfile
for folder in ('.', tempfile.gettempdir()):
    assert os.listdir(folder) == []
os.makedirs('a/b')
open('out.txt', 'w').close()
os.chmod('a', 0)
print(3)";
    if can_build("a.py") {
        let dir = TestDir::new();
        for number in 0..std::thread::available_parallelism().unwrap().get() {
            dir.write(format!("sums/{number}.in"), "1 2").write(format!("sums/{number}.out"), "3");
        }
        assert_eq!(dir.judge_sum("a.py", source, &[])["verdict"], "AC");
    }
}

#[test]
#[ignore = "waits"]
fn pages_shared_with_workers_count_once_and_their_own_pages_add_up() {
    let with_workers = |work: &str| {
        format!(
            "import os, time
shared = b'x' * (40 << 20)
for _ in range(4):
    if os.fork() == 0:
        {work}
        time.sleep(1.5)
        os._exit(0)
for _ in range(4): os.wait()
print(3)"
        )
    };
    // The limit is 96 MB.
    assert_python_gets("AC", &with_workers("pass"));
    assert_python_gets("MLE", &with_workers("own = b'y' * (25 << 20)"));
}

#[test]
#[ignore = "judges several times"]
fn a_kill_from_outside_counts_only_if_it_happens_again() {
    let killed_if = |condition: &str| {
        format!("#include <signal.h>\n#include <stdio.h>\nint main() {{ if ({condition}) raise(SIGKILL); puts(\"3\"); }}")
    };
    if can_build("a.c") {
        let dir = TestDir::new();
        let once = format!("fopen({:?}, \"wx\")", dir.path("ran-before"));
        assert_eq!(dir.judge_sum("a.c", killed_if(&once), &[])["verdict"], "AC");
        assert_eq!(dir.judge_sum("a.c", killed_if("1"), &[])["verdict"], "RE");
    }
}
