//! Each site's own rules.

use pretty_assertions::assert_eq;
use serde_json::json;

use crate::test_dir::{assert_noted, assert_verdict, can_build, TestDir};

fn printing(text: &str) -> String {
    format!("#include <stdio.h>\nint main() {{ puts({text:?}); }}")
}

#[test]
#[ignore = "judges several times"]
fn a_site_has_its_own_extra_time_and_its_own_way_to_compare() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("sums/a.out", "one\ntwo\n");
        dir.write("spaced.py", "print(' one\\n\\ntwo')").write("upper.py", "print('ONE\\nTWO')");
        for (site, rules, seconds, [spaced, upper]) in [
            ("boj", "BOJ", 8.0, ["WA", "WA"]),
            ("class", "BOJ, since the site `class` is not known", 8.0, ["WA", "WA"]),
            ("cf", "Codeforces", 2.0, ["AC", "WA"]),
            ("AtCoder", "AtCoder", 2.0, ["AC", "WA"]),
            ("swea", "SWEA", 2.0, ["AC", "WA"]),
            ("koi", "KOI", 2.0, ["AC", "WA"]),
            ("kattis", "Kattis", 2.0, ["AC", "AC"]),
        ] {
            let judge =
                |file| dir.run(&format!("judge {site}:x {file} --tests sums --json")).json();
            let (one, other) = (judge("spaced.py"), judge("upper.py"));
            assert_eq!(
                json!([
                    one["sources"]["rules"],
                    one["limits"]["seconds"],
                    one["verdict"],
                    other["verdict"]
                ]),
                json!([rules, seconds, spaced, upper])
            );
        }
        dir.run("judge class:x upper.py --tests sums").assert_says(1, "\nRules from BOJ, since");
    }
}

#[test]
#[ignore = "judges several times"]
fn on_codeforces_only_the_statement_knows_whether_yes_may_be_in_any_case() {
    if can_build("a.c") {
        let dir = TestDir::new();
        dir.write("sums/a.out", "YES\nNO");
        let judge = |text| {
            dir.write("a.c", printing(text)).run("judge cf:4A a.c --tests sums --json").json()
        };
        assert_noted(&judge("Yes\nno"), "UNCHECKED", "--ignore-case");
        assert_verdict(&judge("Yes\nyes"), "WA");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_program_is_built_with_its_sites_macros() {
    if can_build("a.c") {
        let dir = TestDir::new();
        let test = |name| format!("#ifdef {name}\nprintf(\"{name} \");\n#endif\n");
        let tests = ["ONLINE_JUDGE", "BOJ", "ATCODER"].map(test).concat();
        dir.write("a.c", format!("#include <stdio.h>\nint main() {{\n{tests}puts(\".\"); }}"));
        for (site, macros) in
            [("boj", "ONLINE_JUDGE BOJ ."), ("atcoder", "ONLINE_JUDGE ATCODER ."), ("kattis", ".")]
        {
            dir.run(&format!("run {site}:x a.c sums/a.in"))
                .assert_says(0, &format!("    {macros}\n"));
        }
    }
}
