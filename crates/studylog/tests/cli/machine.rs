//! What is particular to this machine, or to how we run a program, changes no verdict.

use pretty_assertions::assert_eq;

use crate::test_dir::{assert_noted, assert_verdict, can_build, finish, under, Finished, TestDir};

/// Judges a file on `sums`, in a shell that has first run `ulimit` with these arguments.
fn under_ulimit(dir: &TestDir, limit: &str, file: &str) -> Finished {
    let line = format!("ulimit {limit} && exec \"$@\"");
    finish(&mut under(&["sh", "-c", &line, "sh"], &dir.judging(file)))
}

#[test]
#[ignore = "starts javac"]
fn the_users_variables_reach_no_program_and_no_message() {
    let variables = [
        ("FORCE_COLOR", "1"),
        ("NODE_OPTIONS", "--no-such-option"),
        ("JAVA_TOOL_OPTIONS", "-Dtoken=SECRET"),
        ("PYTHONOPTIMIZE", "1"),
        ("TOKEN", "SECRET"),
    ];
    let in_java = "class Main { public static void main(String[] a) { System.out.print(4); } }";
    let in_c =
        "#include <stdio.h>\n#include <stdlib.h>\nint main() { puts(getenv(\"TOKEN\") ?: \"3\"); }";
    for (file, source, verdict) in [
        ("a.js", "console.log(1 + 2)", "AC"),
        ("a.py", "assert False\nprint(3)", "RE"),
        ("a.c", in_c, "AC"),
        ("Main.java", in_java, "WA"),
        ("Main.java", "class {", "CE"),
    ] {
        if can_build(file) {
            let dir = TestDir::new();
            let finished = finish(dir.write(file, source).judging(file).envs(variables));
            assert_verdict(&finished.json(), verdict);
            assert!(!finished.stdout.contains("SECRET"), "{finished:?}");
        }
    }
}

#[test]
#[ignore = "judges several times"]
fn node_loses_no_output_when_it_exits_at_once() {
    if can_build("a.js") {
        let dir = TestDir::new();
        dir.write("sums/a.out", "3\n".repeat(500_000));
        for printing in [
            "console.log(text)",
            "process.stdout.write(text)",
            "console.log('3'); require('fs').writeSync(1, text.slice(2))",
        ] {
            let source = format!("const text = '3\\n'.repeat(500000); {printing}; process.exit()");
            assert_verdict(&dir.judge_sum("a.js", source, &[]), "AC");
        }
    }
}

#[test]
#[ignore = "judges several times"]
fn node_starts_under_a_huge_stack_limit_or_a_small_address_space() {
    if can_build("a.js") {
        let dir = TestDir::new();
        dir.write("a.js", "const down = (n) => (n ? down(n - 1) : 3); console.log(down(200000))");
        for limit in ["-v 8000000", "-s 4194304"] {
            assert_verdict(&under_ulimit(&dir, limit, "a.js").json(), "AC");
        }
    }
}

#[test]
#[ignore = "starts javac"]
fn garbage_is_not_held_against_java() {
    let churning = "import java.util.*;
class Main { public static void main(String[] a) {
    Queue<int[]> queue = new LinkedList<>();
    for (int i = 0; i < LIVE; i++) queue.add(new int[] {3, 0});
    for (int i = 0; i < 8000000; i++) queue.add(queue.poll().clone());
    System.out.println(queue.peek()[0]);
} }";
    if can_build("a.java") {
        let limits = ["--memory-limit", "32", "--time-limit", "9"];
        let judged =
            |live| TestDir::new().judge_sum("a.java", churning.replace("LIVE", live), &limits);
        let report = judged("400000");
        assert_verdict(&report, "AC");
        assert!(report["peak_megabytes"].as_f64().unwrap() <= 120.0, "{report}");
        assert_verdict(&judged("3000000"), "MLE");
    }
}

#[test]
#[ignore = "judges several times"]
fn c_and_cpp_get_their_stack_under_a_hard_limit_and_a_real_crash_is_still_one() {
    let deep = "#include <stdio.h>
int down(int n) { volatile char room[96]; room[0] = 0; return n ? down(n - 1) + room[0] : 3; }
int main() { printf(\"%d\", down(1000000)); }";
    let wide = "#include <stdio.h>
int main() { volatile char room[100 << 20]; room[0] = 3; printf(\"%d\", room[0]); }";
    let crashing = "int main() { *(volatile int *) 8 = 3; }";
    for file in ["a.c", "a.cpp"].into_iter().filter(|file| can_build(file)) {
        let dir = TestDir::new();
        for source in [deep, wide] {
            let report = under_ulimit(dir.write(file, source), "-s 8192", file).json();
            assert_verdict(&report, "AC");
            assert_eq!(report["findings"], serde_json::json!([]));
        }
        assert_verdict(&under_ulimit(dir.write(file, crashing), "-s 8192", file).json(), "RE");
    }
}

#[test]
#[ignore = "judges several times"]
fn python_gets_its_stack_under_the_limit_of_macos() {
    // Each call passes through C, and so takes the system's stack: over 64 MB in all.
    let deep = "import functools, sys
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def down(n): return down(n - 1) if n else 3
print(down(200000) if sys.version_info < (3, 12) else 3)";
    let crashing = "import sys\nsys.setrecursionlimit(50)\ndef down(): down()\ndown()";
    if can_build("a.py") {
        let dir = TestDir::new();
        assert_verdict(&under_ulimit(dir.write("a.py", deep), "-s 65536", "a.py").json(), "AC");

        let usual = dir.judge_sum("a.py", crashing, &[]);
        let limited = under_ulimit(&dir, "-s 65536", "a.py").json();
        assert_verdict(&limited, "RE");
        for report in [usual, limited] {
            let traceback = report["counterexample"]["stderr"].as_str().unwrap();
            assert!(traceback.lines().nth(1).unwrap().contains("a.py\", line 4"), "{traceback}");
        }
    }
}

#[test]
#[ignore = "starts slow compilers"]
fn other_programs_are_not_blamed_for_a_hard_limit_on_the_stack() {
    let in_rust =
        "fn down(n: u32) -> u32 { if n == 0 { 3 } else { std::hint::black_box(down(n - 1)) } }
fn main() { print!(\"{}\", down(3_000_000)); }";
    let in_node = "const down = (n) => (n ? down(n - 1) : 3); console.log(down(500000))";
    let in_a_thread = "#include <cstdio>\n#include <thread>
int down(int n) { volatile char room[96]; room[0] = 0; return n ? down(n - 1) + room[0] : 3; }
int main() { std::thread([] { printf(\"%d\", down(1000000)); }).join(); }";
    let in_python = "from resource import *\nsetrlimit(RLIMIT_STACK, (-1, -1))\nprint(3)";
    for (file, source) in
        [("a.rs", in_rust), ("a.js", in_node), ("a.cpp", in_a_thread), ("a.py", in_python)]
    {
        if can_build(file) {
            let dir = TestDir::new();
            assert_verdict(&dir.judge_sum(file, source, &[]), "AC");
            let report = under_ulimit(&dir, "-s 8192", file).json();
            assert_noted(&report, "UNCHECKED", "which this machine limits to 8 MB");
        }
    }
}

#[test]
#[ignore = "judges several times"]
fn an_answer_that_depends_on_pythons_hash_seed_does_not_pass() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("a.py", "input()\nprint(*{'one', 'two'})").write("form.txt", "n : 1..40");
        dir.write("right.py", "input()\nprint('one two')");
        let judge = || dir.run("judge x a.py --input form.txt --reference right.py --json").json();
        let report = judge();
        assert_noted(&report, "WA", "hash seed");
        assert_eq!(report["counterexample"], judge()["counterexample"]);

        // One of the two orders is the one that the only case happens to get.
        let mut verdicts = ["one two", "two one"].map(|answer| {
            let report = finish(&mut dir.write("sums/a.out", answer).judging("a.py")).json();
            report["verdict"].as_str().unwrap().to_owned()
        });
        verdicts.sort();
        assert_eq!(verdicts, ["UNCHECKED", "WA"]);
    }
}

#[test]
#[ignore = "judges several times"]
fn one_case_among_a_dozen_is_enough_to_show_the_hash_seed() {
    if can_build("a.py") {
        let dir = TestDir::new();
        // The program spends a tenth of a second, as Python alone does on a slow machine.
        let slow_start = "import time\nwhile time.process_time() < 0.1: pass";
        dir.write("a.py", format!("{slow_start}\nprint(*set(input().split()))"));
        for number in 1..12 {
            dir.write(format!("words/{number}.in"), number.to_string());
            dir.write(format!("words/{number}.out"), number.to_string());
        }
        for answer in ["one two", "two one"] {
            dir.write("words/pair.in", "one two").write("words/pair.out", answer);
            for line in ["judge x a.py --tests words", "run x a.py words/pair.in --tests words"] {
                let report = dir.run(line).stdout;
                assert!(report.contains("hash seed") || report.contains("WA"), "{report}");
            }
        }
    }
}

#[test]
#[ignore = "judges several times"]
fn a_package_json_above_the_scratch_folder_is_not_the_programs() {
    if can_build("a.js") {
        let dir = TestDir::new();
        dir.write("web/package.json", r#"{"type": "module"}"#);
        dir.write("a.js", "require('fs'); console.log(3)");
        assert_verdict(&finish(dir.judging("a.js").env("TMPDIR", dir.path("web"))).json(), "AC");
    }
}
