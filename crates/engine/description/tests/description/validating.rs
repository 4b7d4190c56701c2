//! Each form of the language, with an input that it takes and some that it must not.

use pretty_assertions::assert_eq;

use crate::common::parse;

#[track_caller]
fn check(source: &str, legal: &str, illegal: &[&str]) {
    let description = parse(source);
    assert_eq!(description.validate(legal).map_err(|error| error.to_string()), Ok(legal.into()));
    for input in illegal {
        assert!(description.validate(input).is_err(), "{source}\ntakes {input:?}");
    }
}

#[test]
fn numbers() {
    check("a b : -2^3..9, c : a..a+b%4", "-8 7 -5\n", &["-9 7 -9", "-8 7 -4", "1 1", "1 1 1 1"]);
    check("a : 0..6 | 9", "9\n", &["7", "09", "+9", "-0", "9.0", "nine", ""]);
    check("x : -1.00..9.99", "-0.05\n", &["-1.01", "0.005", "1e0", ".5"]);
    check("t : 1..?", "1000000000000\n", &["0", "99999999999999999999"]);
}

#[test]
fn lists_grids_and_texts() {
    check("n : 1..3\na : list n of 1..n", "2\n2 1\n", &["2\n1", "2\n1 3", "2\n1\n1", "2 1 1"]);
    check("n : 1..3\ng : grid n 2 of 0..1", "2\n0 1\n1 1\n", &["2\n01\n11", "2\n0 1 1 1"]);
    check("g : grid 2 2 of \"#.\"", "#.\n..\n", &["# .\n. .", "#.\n...", "#.\n.x"]);
    check("s : text 1..3 of \"a-c\"", "cab\n", &["abca", "d", "a b", ""]);
    check("s : text 1..5 of \"a \"", " a a\n", &["a b", "a  a a"]);
    check("s : text 1..9 like \"[1-9](\\+[1-9])*\"", "1+2\n", &["1+", "12", "1+2+3+4+5+6"]);
    check("n : 1..2\nw : list n of text 1..2 of \"x\"", "2\nx xx\n", &["2\nx", "1\nxxx"]);
}

#[test]
fn blocks() {
    check("n : 1..3\nrepeat n as i:\n  a : list i of 0..9", "2\n1\n2 3\n", &["2\n1 2\n3"]);
    check("repeat until \"0 0\":\n  a b : 1..9", "1 2\n0 0\n", &["1 2", "1 2\n0 0\n1 2"]);
    check("repeat until \".\":\n  s : text 1..9 of \"a .\"", "a.\n .\n.\n", &["a.\n ."]);
    check("repeat until end:\n  a : 1..9", "1\n2\n", &["", "1 2"]);
    let commands = "repeat 2:\n  one of:\n    \"push\", x : 1..9\n    \"pop\" | \"top\"";
    check(commands, "push 3\ntop\n", &["push\ntop", "pop 3\ntop", "top\npeek"]);
}

#[test]
fn positions_and_permutations() {
    check("n : 2..9\np : list n-1 as i of 1..i", "4\n1 2 1\n", &["4\n2 1 1", "4\n1 3 1", "4\n1 2"]);
    check("p : list 3 as i of 1..i-1 | i+1..3", "2 3 1\n", &["2 2 1", "2 1 3"]);
    check("n : 1..9\np q : permutation of 1..n", "2\n2 1 1 2\n", &["2\n2 1 1 1", "2\n0 1 1 2"]);
    check("permutation : 1..5\nx : permutation..9", "3\n4\n", &["3\n2"]);
}

#[test]
fn rules_in_alternatives() {
    let source = "one of:\n  \"1\", l r : 1..9\n    where l <= r\n  \"2\", l r : 1..9";
    check(source, "1 2 2\n", &["1 3 2"]);
    check(source, "2 3 2\n", &["3 1 1"]);
    let error = parse(source).validate("1 3 2").unwrap_err().to_string();
    assert!(error.contains("breaks a rule") && error.contains("l <= r"), "{error}");
}

#[test]
fn arithmetic_in_a_sum_goes_item_by_item() {
    let tests = |rule: &str| format!("repeat 2:\n  n m : 1..9\nwhere {rule}");
    check(&tests("sum(n * m) <= 14"), "2 3\n4 2\n", &["2 3\n3 3"]);
    check(&tests("sum(2^n + 1) = 22"), "2 9\n4 9\n", &["2 9\n3 9"]);
    let lists = "n : 1..2\na : list n of 1..9\nb : list 2 of 1..9\nwhere sum(a * b) < 9";
    check(lists, "2\n1 2\n2 3\n", &["2\n1 2\n3 3", "1\n1\n1 1"]);
}

#[test]
fn rules_on_lists() {
    let list = |rule: &str| format!("a : list 3 of 0..9\nwhere {rule}");
    check(&list("distinct(a)"), "3 1 2\n", &["1 2 1"]);
    check(&list("increasing(a)"), "1 2 4\n", &["1 2 2"]);
    check(&list("sorted(a)"), "1 2 2\n", &["1 3 2"]);
    check(&list("4 < sum(a) <= 5"), "1 2 2\n", &["1 1 2", "2 2 2"]);
    check(&list("count(a, 1..2) = 2 or a[3] = 9"), "0 0 9\n", &["1 2 2", "9 0 0"]);
    check(&list("max(a) - min(a) < 2 and product(a) > 0"), "2 1 1\n", &["3 1 1", "0 1 1"]);
}

#[test]
fn rules_on_grids() {
    let grid = |rule: &str| format!("g : grid 3 3 of \"01\"\nwhere {rule}");
    check(&grid("regions(g, \"1\") = 2"), "100\n010\n000\n", &["110\n010\n000"]);
    check(&grid("reachable(g, \"1\")"), "110\n010\n011\n", &["100\n010\n001", "011\n011\n011"]);
    check(&grid("border(g, \"0\")"), "000\n010\n000\n", &["000\n000\n010"]);
    check(&grid("diagonal(g, \"0\")"), "011\n101\n100\n", &["000\n000\n001"]);
    check(&grid("symmetric(g)"), "010\n100\n001\n", &["010\n000\n000"]);
}

#[test]
fn rules_on_edges() {
    let graph = |rule: &str| format!("m : 0..4\nrepeat m:\n  u v : 1..3\nwhere {rule}");
    check(&graph("tree(u, v)"), "2\n1 2\n3 2\n", &["2\n1 2\n2 1", "3\n1 2\n2 3\n1 3"]);
    check(&graph("simple(u, v)"), "2\n1 2\n1 3\n", &["2\n1 2\n2 1", "1\n1 1"]);
    check(&graph("distinct(u, v)"), "2\n1 2\n2 1\n", &["2\n1 2\n1 2"]);
    check(&graph("connected(u, v)"), "3\n2 1\n2 3\n1 3\n", &["1\n1 2"]);
    check(&graph("acyclic(u, v)"), "3\n1 2\n2 3\n1 3\n", &["3\n1 2\n2 3\n3 1", "1\n2 2"]);
    check(&graph("reachable(u, v)"), "3\n1 2\n2 3\n3 1\n", &["3\n1 2\n2 3\n1 3"]);
    check(&graph("reachable(u, v, 1, 3)"), "1\n1 3\n", &["1\n3 1"]);
    check(&graph("connected(u, v, 1, 3)"), "1\n3 1\n", &["1\n1 2"]);
}

#[test]
fn spacing_is_put_right() {
    let description = parse("\n# 목록\nn : 1..3   # how many\n\nrepeat n:\n\ta b : 1..9");
    assert_eq!(description.validate("\n 2\r\n\r\n1\t2 \r\n3   4").unwrap(), "2\n1 2\n3 4\n");
}

#[test]
fn a_refusal_names_both_places() {
    let error = parse("n : 1..3\na : list n of 1..n").validate("2\n\n1 3\n").unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 3: `3` is not an integer in 1..2. Line 2 of the description says:
    a : list n of 1..n
    ^^^^^^^^^^^^^^^^^^"
    );
}
