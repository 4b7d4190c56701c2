//! A beginner's slip gets its line, a caret and what to write instead.

use pretty_assertions::assert_eq;
use studylog_description::Description;

fn message(source: &str) -> String {
    Description::parse(source).err().unwrap_or_else(|| panic!("it takes {source}")).to_string()
}

/// `marked` is what the carets must stand under.
#[track_caller]
fn check(source: &str, line: usize, marked: &str, advice: &str) {
    let message = message(source);
    let [first, quoted, carets] = message.lines().collect::<Vec<_>>()[..] else {
        panic!("{message}")
    };
    let under = quoted.chars().zip(carets.chars()).filter(|&(_, caret)| caret == '^');
    assert_eq!(String::from_iter(under.map(|(letter, _)| letter)), marked, "{message}");
    assert!(first.starts_with(&format!("line {line}: ")) && first.contains(advice), "{message}");
}

#[test]
fn functions() {
    check("def solution(n):\nn : 1..9", 1, "solution", "solution(n: int, costs");
    check("solution(n) -> int\nn : 1..9", 1, ")", "expected `:`");
    check("solution(s: String) -> int\ns : 1..9", 1, "String", "did you mean `string`?");
    check("rotate(a: int[]) -> void\na : list 2 of 1..9", 1, "void", "returns nothing");
    check("solution(n: int) -> int in any order\nn : 1..9", 1, "in any order", "no such order");
    check("solution(n: int, k: int) -> int\nn : 1..9", 1, "k: int", "not described");
    check("solution(n: int) -> int\nn : 1..9\nk : 1..9", 3, "k : 1..9", "neither an argument");
    check("solution(a: int) -> int\na : list 2 of 1..9", 2, "a : list 2 of 1..9", "as `int`");
    check("solution(n: int) -> int\nn : 1..10^10", 2, "n : 1..10^10", "`int` holds only");
    check("solution(n: int) -> int\nn : 1..9\nrepeat n:\n  a : 1..9", 3, "repeat n", "name this");
    check("n : 1..9\nrows = repeat n:\n  a : 1..9", 2, "rows", "only an argument");
    check("n : 1..9\nsolution(n: int) -> int", 2, "solution", "first line");
    check("s : text 1..2 of \"a\"\nn : 1..9 mostly from s", 2, "s", "same kind");
}

#[test]
fn names() {
    check("N : 1..9\na : list n of 1..9", 2, "n", "did you mean `N`?");
    check("a : 1..size", 1, "size", "declare it earlier");
    check("n : 1..9\nn : 1..9", 2, "n : 1..9", "another name");
    check("a : list 3 of 1..9\nwhere distnct(a)", 2, "distnct", "did you mean `distinct`?");
    check("n : 1..9\nrepaet n:\n  a : 1..9", 2, "repaet", "did you mean `repeat`?");
    check("n : 1..9\nwhere tree(n)", 2, "tree(n)", "write `tree(u, v)`");
}

#[test]
fn indents() {
    check("n : 1..9\n  a : 1..9", 2, "a", "give the line 0 spaces");
    check("n : 1..9\nrepeat n:\na : 1..9", 3, "a", "indent this line");
    check("repeat 2:\n    a : 1..9\n  b : 1..9", 3, "b", "fits no block");
    check("repeat 2:", 1, "repeat 2", "add an indented line");
}

#[test]
fn habits_from_statements_and_other_languages() {
    check("n : 1~9", 1, "~", "`1..10`");
    check("n : 1..1e9", 1, "1", "`10^9`");
    check("n : 1..100,000", 1, "1", "without commas");
    check("a b : 1..9\nwhere a < b && b < 5", 2, "&", "write `and`");
}

#[test]
fn a_pasted_range_of_letters() {
    check("s : text 3 of \"a–z\"", 1, "\"a–z\"", "type a hyphen, as in \"a-z\"");
    check("g : grid 2 2 of \"#0 ~ 9\"", 1, "\"#0 ~ 9\"", "as in \"0-9\"");
    check("s : text 3 of \"A..Z\"", 1, "\"A..Z\"", "\"A-Z\"");
    check("s : text 3 like \"[a—z]+\"", 1, "\"[a—z]+\"", "type a hyphen");
    assert!(Description::parse("s : text 3 of \"a-z~0-9.~\"").is_ok());
}

#[test]
fn a_fixed_number_or_sign_without_quotes() {
    check("1, x : 0..9", 1, "1", "quote it, as in `\"1\", x : 0..9`");
    check("one of:\n  \"1\"\n  2 x : 0..9", 3, "2", "quote it");
    check("one of:\n  +, x : 0..9", 2, "+", "`\"+\", x : 0..9`");
}

#[test]
fn positions_permutations_and_alternatives() {
    check("a b : list 3 as i of 1..i", 1, "b", "has one name");
    check("a : list 3 as i of 1..i\nb : 1..i", 2, "i", "not known here");
    check("p : permutation 5", 1, "5", "`p : permutation of 1..n`");
    check("one of:\n  where 1 < 2", 2, "where", "under the alternative");
    check("a b : list 3 of 1..9\nwhere max(a * b) < 9", 2, "a", "many values");
}

#[test]
fn what_no_input_meets() {
    check("n : 9..1", 1, "9..1", "write the least first");
    check("n : 1..5\nm : 6..n", 2, "6..n", "is empty");
    check("a b : 1..9\nwhere a + b > 18", 2, "a + b > 18", "no input could be made");
    check("a : list 10 of 1..9\nwhere distinct(a)", 2, "distinct(a)", "no input could be made");
    assert!(message("# to do\n").contains("describes no input"));
}

#[test]
fn what_is_past_a_limit() {
    check("n : 1..10^9\na : list n of 1..9", 2, "a : list n of 1..9", "64 MiB");
    check("n : 1..10^18\ng : grid n n of 0..1", 2, "g : grid n n of 0..1", "64 MiB");
    check("repeat 10^5:\n repeat 10^5:\n  a : 0..1", 1, "repeat 10^5", "64 MiB");
    check("n : 1..10^19", 1, "10^19", "64 bits");
    let nested: String = (0..100).map(|depth| " ".repeat(depth) + "repeat 1:\n").collect();
    check(&nested, 7, "repeat", "6 deep");
    check(&format!("n : 1..{}", "(".repeat(100)), 1, "(", "8 deep");
    assert!(message(&"# note\n".repeat(10_000)).contains("64 KiB"));
}

#[test]
fn the_caret_allows_for_wide_letters() {
    let lines = "    개수 : 9..1\n           ^^^^";
    assert!(message("개수 : 9..1").ends_with(lines));
}
