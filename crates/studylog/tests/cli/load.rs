//! A busy machine changes no verdict, and many cases do not add up in memory.

use std::process::Stdio;
use std::time::Duration;

use pretty_assertions::assert_eq;

use crate::test_dir::{
    assert_verdict, can_build, finish, is_installed, kill, soon, under, TestDir,
};

#[test]
#[ignore = "waits"]
fn waiting_for_the_judge_to_read_is_not_sleeping() {
    if can_build("a.c") {
        let dir = TestDir::new();
        let started = dir.path("started");
        // Only the first run prints the right answer, so a second chance would not help it.
        let source = format!(
            "#include <stdio.h>
int main() {{ if (fopen({started:?}, \"wx\")) for (int i = 0; i < 4000000; i++) puts(\"1\"); }}"
        );
        dir.write("sums/a.out", "1\n".repeat(4_000_000)).write("a.c", source);
        let mut command = dir.judging("a.c");
        let mut judge =
            command.args(["--time-limit", "0.5"]).stdout(Stdio::null()).spawn().unwrap();
        assert!(soon(|| started.exists()));
        kill("STOP", &[judge.id()]);
        std::thread::sleep(Duration::from_secs(3));
        kill("CONT", &[judge.id()]);
        assert_eq!(judge.wait().unwrap().code(), Some(0));
    }
}

#[test]
#[ignore = "waits"]
fn sleep_is_counted_once_however_slowly_it_is_measured() {
    if can_build("a.c") && is_installed("strace") {
        let dir = TestDir::new();
        let source =
            "#include <stdio.h>\n#include <unistd.h>\nint main() { usleep(1900000); puts(\"3\"); }";
        let slow_reads = "inject=getdents64:delay_exit=100000";
        let strace =
            ["strace", "-f", "-o", "/dev/null", "-e", "trace=getdents64", "-e", slow_reads];
        let judging = dir.write("a.c", source).judging("a.c");
        assert_verdict(&finish(&mut under(&strace, &judging)).json(), "AC");
    }
}

#[test]
#[ignore = "waits"]
fn a_program_that_prints_while_it_sleeps_is_still_stopped() {
    if can_build("a.c") {
        let source =
            "#include <unistd.h>\nint main() { for (;;) { write(2, \".\", 1); usleep(20000); } }";
        assert_verdict(&TestDir::new().judge_sum("a.c", source, &["--time-limit", "0.1"]), "TLE");
    }
}

/// The most megabytes that the judge, or any one process of its, holds.
fn peak_megabytes(dir: &TestDir, file: &str) -> u64 {
    // A child's peak starts at its parent's, and the other tests make this process a large one.
    let measure = "import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10, end='')";
    let measured = finish(&mut under(&["python3", "-c", measure], &dir.judging(file)));
    measured.stdout.parse().unwrap_or_else(|_| panic!("{measured:?}"))
}

#[test]
#[ignore = "writes large files"]
fn memory_follows_the_largest_case() {
    if can_build("a.py") {
        let cores = std::thread::available_parallelism().unwrap().get() as u64;
        let dir = TestDir::new();
        let input = "1 2\n".repeat(1 << 20);
        for number in 0..20 * cores {
            dir.write(format!("sums/{number}.in"), &input).write(format!("sums/{number}.out"), "3");
        }
        let peak = peak_megabytes(dir.write("a.py", "print(3)"), "a.py");
        assert!(peak < 50 + 20 * cores, "{peak} MB for {} MB of inputs", 80 * cores);

        let dir = TestDir::new();
        dir.write("sums/a.out", "1\n".repeat(15 << 20));
        dir.write("a.py", "for _ in range(15 << 10): print('1\\n' * 1024, end='')");
        let peak = peak_megabytes(&dir, "a.py");
        assert!(peak < 150, "{peak} MB for an answer of 30 MB");
    }
}
