//! Inputs with many test cases use their number, and any bound on their sum, in full.

use std::collections::BTreeSet;

use pretty_assertions::assert_eq;

use crate::common::{parse, required_cases, rows};

const TESTS: &str = "t : 1..100\nrepeat t:\n";

/// For each case that is never left out, the first line of each of its tests, which have two.
fn sizes_of_tests(source: &str) -> Vec<Vec<Vec<i64>>> {
    let first_lines = |input: &String| rows(input).into_iter().skip(1).step_by(2).collect();
    required_cases(source).iter().map(first_lines).collect()
}

/// The numbers of tests in those cases whose costs come to within a tenth of the limit.
#[track_caller]
fn counts_that_reach(source: &str, limit: i64, cost: fn(&[i64]) -> i64) -> BTreeSet<usize> {
    let mut counts = BTreeSet::new();
    for tests in sizes_of_tests(source) {
        let total: i64 = tests.iter().map(|sizes| cost(sizes)).sum();
        assert!(total <= limit, "{total}");
        if total * 10 >= limit * 9 {
            counts.insert(tests.len());
        }
    }
    counts
}

#[test]
fn a_stated_number_of_tests_is_large_together_with_their_sizes() {
    let cases = sizes_of_tests(&format!("{TESTS}  n : 1..600\n  a : list n of 0..9"));
    assert!(cases.contains(&vec![vec![600]; 100]));
    assert!(cases.contains(&vec![vec![600]]));
    assert!(cases.iter().any(|tests| tests.len() == 100 && tests.iter().all(|it| it[0] < 20)));
}

#[test]
fn an_open_number_of_tests_has_one_large_test_at_most() {
    for tests in sizes_of_tests("t : 1..?\nrepeat t:\n  n : 1..9000\n  a : list n of 0..9") {
        assert!(tests.iter().filter(|sizes| sizes[0] > 1000).count() <= 1);
    }
}

#[test]
#[ignore = "makes an input of over 50 MiB"]
fn tests_that_cannot_all_be_large_fill_most_of_an_input() {
    let source = "t : 1..10^4\nrepeat t:\n  n : 1..10^5\n  a : list n of 10^17..10^18";
    let description = parse(source);
    let longest = description.cases(0).take(130).map(|case| case.input.len()).max().unwrap();
    assert!((50 << 20..=64 << 20).contains(&longest), "{longest}");
}

#[test]
fn a_bound_on_a_sum_is_reached_by_one_test_by_many_and_in_between() {
    let list = "  n m : 1..2000\n  a : list n of 0..1\n";
    let reached = |rule: &str, cost| counts_that_reach(&format!("{TESTS}{list}{rule}"), 2000, cost);
    let all_ways = BTreeSet::from([1, 9, 100]);
    assert!(reached("where sum(n) <= 2000", |it| it[0]).is_superset(&all_ways));
    assert!(reached("where 2001 > sum(n * m)", |it| it[0] * it[1]).is_superset(&all_ways));
    assert!(reached("where sum(n + m) <= 2000", |it| it[0] + it[1]).is_superset(&all_ways));
    assert!(reached("where sum(n) + sum(m) <= 2000", |it| it[0] + it[1]).is_superset(&all_ways));
    assert!(reached("where sum(n^2) <= 2000", |it| it[0] * it[0]).is_superset(&all_ways));
}

#[test]
fn sizes_that_share_a_bound_are_balanced_in_one_case_and_lopsided_in_another() {
    let source = format!("{TESTS}  n m : 1..2500\n  a : list n of 0..1\nwhere sum(n * m) <= 2500");
    let cases = sizes_of_tests(&source);
    assert!(cases.contains(&vec![vec![50, 50]]));
    assert!(cases.contains(&vec![vec![2500, 1]]));
}

#[test]
fn two_bounds_are_reached_at_once() {
    let rules = "where sum(n) <= 3000 and sum(q) <= 1000";
    let cases = sizes_of_tests(&format!("{TESTS}  n q : 1..3000\n  a : list q of 1..n\n{rules}"));
    assert!(cases.contains(&vec![vec![3000, 1000]]));
    assert!(cases.contains(&vec![vec![30, 10]; 100]));
}

#[test]
fn there_are_only_as_many_tests_as_the_bound_can_pay_for() {
    let cases =
        sizes_of_tests(&format!("{TESTS}  n : 5..99\n  a : list n of 0..1\nwhere sum(n) <= 200"));
    assert!(cases.contains(&vec![vec![5]; 40]));
}

#[test]
fn a_bound_on_all_the_texts_of_all_the_tests_is_shared_out_twice() {
    let texts = "  n : 1..500\n  repeat n:\n    s : text 1..3000 of \"ab\"\n";
    let cases = required_cases(&format!("{TESTS}{texts}where sum(len(s)) <= 3000"));
    let letters = |input: &String| input.matches(['a', 'b']).count();
    assert_eq!(cases.iter().map(letters).max(), Some(3000));
    assert!(cases.iter().any(|input| input.starts_with("1\n") && letters(input) == 3000));
    assert!(cases.iter().any(|input| input.starts_with("100\n") && letters(input) == 3000));
}
