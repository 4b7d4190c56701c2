//! Other compilers, and machines on which no compiler could work.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use pretty_assertions::assert_eq;

use crate::test_dir::{
    assert_verdict, can_build, can_mount, finish, is_installed, under, Finished, TestDir, SUM_IN_C,
};

/// Judges a right program with a shell script as the compiler.
fn with_compiler(script: &str) -> Finished {
    let dir = TestDir::new();
    dir.write("a.c", SUM_IN_C).write("my cc", format!("#!/bin/sh\n{script}"));
    fs::set_permissions(dir.path("my cc"), Permissions::from_mode(0o755)).unwrap();
    // Through `sh`, since a file that another test's fork holds open cannot be started.
    finish(dir.judging("a.c").env("CC", format!("sh '{}'", dir.path("my cc").display())))
}

#[test]
fn cc_names_the_compiler_and_may_have_arguments() {
    if can_build("a.c") {
        let dir = TestDir::new();
        dir.write("a.c", "#include <stdio.h>\nint main() { printf(\"%d\", ANSWER); }");
        assert_verdict(&finish(dir.judging("a.c").env("CC", "gcc -DANSWER=3")).json(), "AC");
        finish(dir.judging("a.c").env("CC", "no-such-cc")).assert_refused("`no-such-cc`");
        finish(dir.judging("a.c").env("CC", "./a.c")).assert_refused("cannot start");
    }
}

#[test]
fn a_broken_compiler_is_never_a_compile_error() {
    if can_build("a.c") {
        // It answers the question about its version, and fails only at building.
        let failing =
            |how: &str| with_compiler(&format!("case $1 in -dM) exec gcc \"$@\";; esac\n{how}"));
        with_compiler("exit 127").assert_refused("does not work");
        failing("echo 'cannot execute as' >&2; exit 1").assert_refused("even an empty c11 program");
        failing("kill -KILL $$").assert_refused("crashed or was killed");
        failing("echo 'ld: No space left on device' >&2; exit 1").assert_refused("could not build");
    }
}

#[test]
fn a_source_that_speaks_of_a_full_disk_is_a_compile_error() {
    if can_build("a.c") {
        assert_verdict(
            &TestDir::new().judge_sum("a.c", "#error No space left on device", &[]),
            "CE",
        );
    }
}

#[test]
#[ignore = "judges several times"]
fn a_full_disk_is_no_verdict() {
    if can_build("a.c") && can_mount() {
        let dir = TestDir::new();
        let judging = dir.write("a.c", SUM_IN_C).judging("a.c");
        // The disk fills at a different step with each size, or not at all.
        let runs = [4, 8, 16, 32, 300].map(|kilobytes| {
            let line =
                format!("mount -t tmpfs -o size={kilobytes}k none \"$TMPDIR\" && exec \"$@\"");
            finish(&mut under(&["unshare", "-rm", "sh", "-c", &line, "sh"], &judging))
        });
        assert_ne!(runs[0].status, 0);
        for run in runs.iter().filter(|run| run.status != 0) {
            run.assert_refused("No space left on device");
        }
    }
}

const OLD_STYLE_C: &str = "#include <stdio.h>
#include <stdlib.h>
int cmp(int *a, int *b) { return *a - *b; }
main() {
    int n[2]; scanf(\"%d %d\", n, n + 1);
    qsort(n, 2, sizeof(int), cmp);
    printf(\"%d\", n[0] + n[1] + (int)strlen(\"\"));
}";

const GCC_STYLE_CPP: &str = "#include <bits/stdc++.h>
using namespace std;
array<array<int, 2>, 2> table;
int main() {
    long long a, b; cin >> a >> b;
    vector<int> narrowed{int(a), b};
    table[0][b] = 1;
    random_shuffle(narrowed.begin(), narrowed.begin());
    cout << __gcd(9, 6) * __lg(narrowed[1]);
}";

/// `STUDYLOG_TEST_COMPILERS` may list more, as in `gcc-15,g++-15;clang,clang++`.
#[test]
#[ignore = "starts slow compilers"]
fn what_gcc_10_takes_builds_on_other_compilers() {
    let mut compilers = std::env::var("STUDYLOG_TEST_COMPILERS").unwrap_or_default();
    if is_installed("g++") {
        compilers += ";gcc,g++";
    }
    if is_installed("clang++") {
        compilers += ";clang,clang++ -stdlib=libc++";
    }
    for (cc, cxx) in compilers.split(';').filter_map(|pair| pair.split_once(',')) {
        let dir = TestDir::new();
        dir.write("a.c", OLD_STYLE_C).write("a.cpp", GCC_STYLE_CPP);
        assert_verdict(&finish(dir.judging("a.c").env("CC", cc)).json(), "AC");
        let report = finish(dir.judging("a.cpp").env("CXX", cxx)).json();
        assert_verdict(&report, "AC");
        // Old versions of libc++ cannot check an index.
        if !cxx.starts_with("clang++ ") {
            assert_eq!(report["findings"][0]["line"], 7, "{cxx}: {report}");
        }
    }
}
