//! The generated cases reach the extremes. Their rules are checked here by code of the tests' own.

use std::collections::HashSet;

use pretty_assertions::{assert_eq, assert_ne};

use crate::common::{is_connected, parse, required_cases, rows};

#[test]
fn a_seed_gives_the_same_cases_and_none_twice() {
    let description = parse("n : 1..30\na : list n of -99..99");
    let inputs = |seed| Vec::from_iter(description.cases(seed).map(|case| case.input));
    let first = inputs(1);
    assert_eq!(first, inputs(1));
    assert_ne!(first, inputs(2));
    assert_eq!(HashSet::<_>::from_iter(&first).len(), first.len());
    assert!(first.len() > 1000, "{}", first.len());
}

#[test]
fn a_list_is_least_greatest_and_sorted_both_ways() {
    let cases = required_cases("n : 1..500, k : 0..10^9\na : list n of -10^9..10^9");
    assert!(cases.contains(&"1 0\n-1000000000\n".to_owned()));
    let lists = cases.iter().map(|input| rows(input).remove(1));
    let longest: Vec<_> = lists.filter(|list| list.len() == 500).collect();
    assert!(longest.contains(&vec![1_000_000_000; 500]));
    assert!(longest.contains(&vec![-1_000_000_000; 500]));
    assert!(longest.iter().any(|list| list.is_sorted_by(|a, b| a < b)));
    assert!(longest.iter().any(|list| list.is_sorted_by(|a, b| a > b)));
}

#[test]
fn large_trees_are_built_and_include_a_path_and_a_star() {
    let mut greatest_degrees = Vec::new();
    for input in required_cases("n : 2..300\nrepeat n-1:\n  u v : 1..n\nwhere tree(u, v)") {
        let rows = rows(&input);
        let (vertices, edges) = (rows[0][0], &rows[1..]);
        assert!(edges.len() as i64 == vertices - 1 && is_connected(vertices, edges), "{input}");
        let degree = |vertex| edges.iter().filter(|edge| edge.contains(&vertex)).count();
        greatest_degrees.extend((1..=vertices).map(degree).max().filter(|_| vertices == 300));
    }
    assert!(greatest_degrees.contains(&2) && greatest_degrees.contains(&299));
}

#[test]
fn a_heaviest_path_has_the_start_at_one_end_and_the_goal_at_the_other() {
    let source = "n : 2..50\nrepeat n-1:\n  u v : 1..n, w : 1..99\nstart goal : 1..n";
    let path: String = (1..50).map(|vertex| format!("{vertex} {} 99\n", vertex + 1)).collect();
    assert!(required_cases(source).contains(&format!("50\n{path}1 50\n")));
}

#[test]
fn a_simple_graph_can_be_complete() {
    let source = "n : 2..40, m : 1..n*(n-1)/2\nrepeat m:\n  u v : 1..n\nwhere simple(u, v)";
    let mut most_edges = 0;
    for input in required_cases(source) {
        let edges = &rows(&input)[1..];
        let pairs: HashSet<_> =
            edges.iter().map(|it| (it[0].min(it[1]), it[0].max(it[1]))).collect();
        assert!(pairs.len() == edges.len() && pairs.iter().all(|(u, v)| u != v), "{input}");
        most_edges = most_edges.max(edges.len());
    }
    assert_eq!(most_edges, 40 * 39 / 2);
}

#[test]
fn a_map_with_islands_includes_the_checkerboard() {
    let description = parse("n : 1..40\ng : grid n n of 0..1\nwhere regions(g, 1) >= 2");
    let mut cases = description.cases(0);
    let is_checkerboard = |grid: &[Vec<i64>]| {
        let cells = (0..40).flat_map(|row| (0..40).map(move |column| (row, column)));
        grid.len() == 40
            && cells.into_iter().all(|(r, c)| (grid[r][c] == grid[0][0]) == ((r + c) % 2 == 0))
    };
    assert!(cases.any(|case| is_checkerboard(&rows(&case.input)[1..])));
}

#[test]
fn a_limit_on_a_sum_is_reached_and_never_passed() {
    let greatest = |source: &str, measure: fn(&str) -> usize| {
        required_cases(source).iter().map(|input| measure(input)).max()
    };
    let of_numbers = "n : 1..500\na : list n of 1..999\nwhere sum(a) <= 1000";
    assert_eq!(greatest(of_numbers, |it| rows(it)[1].iter().sum::<i64>() as usize), Some(1000));
    let of_texts = "n : 1..50\nrepeat n:\n  s : text 2..500 of \"ab\"\nwhere sum(len(s)) <= 999";
    assert_eq!(greatest(of_texts, |it| it.matches(['a', 'b']).count()), Some(999));
    let of_tests = "t : 1..99\nrepeat t:\n  n : 1..9999\n  a : list n of 0..0\nwhere sum(n) < 10^4";
    assert_eq!(
        greatest(of_tests, |it| it.split([' ', '\n']).filter(|it| *it == "0").count()),
        Some(9999)
    );
}

#[test]
fn a_forbidden_substring_does_not_keep_a_text_short() {
    let cases = required_cases("s : text 1..999 of \"ab\"\nwhere count(s, \"aa\") = 0");
    assert!(cases.iter().all(|input| !input.contains("aa")));
    assert!(cases.iter().filter(|input| input.len() == 1000).count() >= 5);
}

#[test]
fn what_follows_a_repetition_inside_another_is_still_written() {
    let cases = required_cases("s : text 1..50 like \"([ab]*)*!\"");
    assert!(cases.iter().all(|input| input.trim_start_matches(['a', 'b']) == "!\n"));
    assert!(cases.iter().any(|input| input.len() > 45));
}

#[test]
fn an_open_count_stays_small() {
    let cases = required_cases("t : 1..?\nrepeat t:\n  a : 1..99");
    assert_eq!(cases.iter().map(|input| rows(input)[0][0]).max(), Some(10));
}

/// The greatest of a number on the first line, over the cases that are never left out.
fn greatest_on_first_line(source: &str, position: usize) -> i64 {
    required_cases(source).iter().map(|input| rows(input)[0][position]).max().unwrap()
}

#[test]
fn a_rule_on_a_remainder_keeps_a_number_large() {
    assert_eq!(greatest_on_first_line("n : 1..1000, k : 1..n\nwhere k % 2 = 1", 1), 999);
    assert_eq!(greatest_on_first_line("k : 1..99999\nwhere k % 1000 = 7", 0), 99_007);
    assert!(greatest_on_first_line("a b : 1..5000\nwhere (a + b) % 300 = 0", 1) >= 4900);
    assert_eq!(greatest_on_first_line("n : 1..1000, k : 1..n-1\nwhere n % k = 0", 1), 500);
}

#[test]
fn a_size_stays_large_when_its_rule_comes_after_its_list() {
    let source = "n : 1..500\na : list n of 0..9\nwhere n % 2 = 1";
    let longest = required_cases(source).into_iter().filter(|input| input.starts_with("499\n"));
    assert!(longest.count() >= 5);
}

#[test]
fn a_parent_array_includes_a_path_and_a_star() {
    let cases = required_cases("n : 2..200\np : list n-1 as i of 1..i");
    let lists = Vec::from_iter(cases.iter().map(|input| rows(input).remove(1)));
    for parents in &lists {
        assert!((1..).zip(parents).all(|(position, parent)| (1..=position).contains(parent)));
    }
    assert!(lists.contains(&Vec::from_iter(1..200)));
    assert!(lists.contains(&vec![1; 199]));
}

#[test]
fn permutations_include_both_orders_and_a_shuffle() {
    let cases = required_cases("n : 1..200\np : permutation of 0..n-1");
    let mut longest = Vec::new();
    for input in cases {
        let [count, list] = &rows(&input)[..] else { panic!("{input}") };
        let mut sorted = list.clone();
        sorted.sort_unstable();
        assert_eq!(sorted, Vec::from_iter(0..count[0]));
        if list.len() == 200 {
            longest.push(list.windows(2).filter(|pair| pair[0] < pair[1]).count());
        }
    }
    assert!(longest.contains(&0) && longest.contains(&199), "{longest:?}");
    assert!(longest.iter().any(|rises| (80..120).contains(rises)), "{longest:?}");
}

#[test]
fn a_rule_in_an_alternative_holds_for_it_alone() {
    let source =
        "repeat 50:\n  one of:\n    \"1\", l r : 1..99\n    where l < r\n    \"2\", a b : 1..99";
    let lines = Vec::from_iter(required_cases(source).iter().flat_map(|input| rows(input)));
    assert!(lines.iter().all(|line| line[0] == 2 || line[1] < line[2]));
    assert!(lines.iter().any(|line| line[0] == 2 && line[1] > line[2]));
    assert!(lines.contains(&vec![1, 98, 99]));
}

#[test]
fn extremes_that_cannot_be_made_are_named() {
    let description = parse("n : 1..200\na : list n of 2..9\nwhere product(a) < 1000");
    let mut cases = description.cases(0);
    assert!(cases.by_ref().take_while(|case| !case.is_optional).count() > 20);
    let skipped = cases.skipped().unwrap();
    assert!(skipped.contains("line 3") && skipped.contains("large-greatest-1"), "{skipped}");
}
