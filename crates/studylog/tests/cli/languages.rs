//! Programs as learners save them.

use pretty_assertions::assert_eq;

use crate::desk::{can_build, finish, Desk};

/// With CRLF and no final newline. `@` becomes a Korean word in CP949.
fn as_saved(source: &str) -> Vec<u8> {
    let text = source.trim().replace('\n', "\r\n");
    text.split('@').map(str::as_bytes).collect::<Vec<_>>().join(&b"\xc7\xd5\xb0\xe8"[..])
}

fn assert_accepted(file: &str, source: &str) {
    if can_build(file) {
        let report = Desk::new().judge_sum(file, as_saved(source), &[]);
        assert_eq!(
            (&report["verdict"], &report["findings"]),
            (&"AC".into(), &[0; 0].into()),
            "{report}"
        );
    }
}

#[test]
fn c_with_deep_recursion() {
    assert_accepted(
        "내 답 1.c",
        "\u{feff}#include <stdio.h> // @
int down(int n) { volatile int room[16] = {0}; return n ? down(n - 1) + room[0] : 0; }
int main(void) { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d  \", a + b + down(500000)); }",
    );
}

#[test]
fn cpp_with_the_judges_macros() {
    assert_accepted(
        "a b.cpp",
        "#include <cstdio> // @
int main() {
#if defined(ONLINE_JUDGE) && defined(BOJ)
    int a, b; std::scanf(\"%d %d\", &a, &b); std::printf(\"%d\\n\", a + b);
#endif
}",
    );
}

#[test]
fn rust() {
    assert_accepted(
        "풀이 1.rs",
        "// @
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!(\"{}\", text.split_whitespace().map(|it| it.parse::<i32>().unwrap()).sum::<i32>());
}",
    );
}

#[test]
fn python_that_declares_cp949_and_exits() {
    assert_accepted(
        "random.py",
        "# coding: cp949\nimport random\n# @\nprint(sum(map(int, input().split())))\nexit()",
    );
}

#[test]
fn java_with_a_package_and_its_own_name() {
    assert_accepted(
        "풀이.java",
        "package week1.sums; // @
class Adder { static int down(int n) { return n == 0 ? 0 : down(n - 1); } }
public class Boj1000 {
    public static void main(String[] args) {
        var in = new java.util.Scanner(System.in);
        System.out.println(in.nextInt() + in.nextInt() + Adder.down(500000));
    }
}",
    );
}

#[test]
fn javascript_that_reads_dev_stdin() {
    assert_accepted(
        "main.js",
        "const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ').map(Number); // @
const down = (n) => (n ? down(n - 1) : 0);
console.log(a + b + down(200000));",
    );
}

#[test]
fn a_compile_error_has_the_compilers_words_and_the_files_name() {
    for (file, words) in
        [("mine.c", "error"), ("mine.py", "SyntaxError"), ("mine.js", "SyntaxError")]
    {
        if can_build(file) {
            let report = Desk::new().judge_sum(file, "int main( {", &[]);
            let said = report["compiler_output"].as_str().unwrap();
            assert!(report["verdict"] == "CE" && report["counterexample"].is_null(), "{report}");
            assert!(said.contains(file) && said.contains(words), "{said}");
        }
    }
}

#[test]
fn a_missing_compiler_or_an_unknown_language_is_named() {
    let desk = Desk::new();
    desk.write("a.cpp", "").write("a.go", "");
    finish(desk.command(&["judge", "2206", "a.cpp"]).env("PATH", "")).assert_refused("`g++`");
    desk.run("judge 2206 a.go").assert_refused(".cpp");
}
