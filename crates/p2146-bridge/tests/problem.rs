use p2146_bridge::entry;
use pretty_assertions::assert_eq;
use proptest::collection::btree_set;
use proptest::prelude::*;
use studylog_testkit::{assert_solutions, for_all, refusal, standard_tests};

standard_tests!(entry);

/// No search: merges touching cells, then measures every pair from different islands.
fn brute_force(land: &[(usize, usize)]) -> Option<usize> {
    let apart = |a: usize, b: usize| land[a].0.abs_diff(land[b].0) + land[a].1.abs_diff(land[b].1);
    let pairs = || (0..land.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut islands: Vec<usize> = (0..land.len()).collect();
    for (a, b) in pairs().filter(|&(a, b)| apart(a, b) == 1) {
        let (old, new) = (islands[a], islands[b]);
        islands.iter_mut().filter(|island| **island == old).for_each(|island| *island = new);
    }
    pairs().filter(|&(a, b)| islands[a] != islands[b]).map(|(a, b)| apart(a, b) - 1).min()
}

#[test]
fn solutions_and_the_validator_agree_with_brute_force() {
    let maps = (2..=12usize, any::<bool>()).prop_flat_map(|(side, crowded)| {
        let most = if crowded { side * side * 3 / 4 } else { side };
        (Just(side), btree_set((0..side, 0..side), 0..=most))
    });
    for_all(800, maps, |(side, land)| {
        let digit = |cell| if land.contains(&cell) { "1" } else { "0" };
        let line =
            |row| (0..side).map(|col| digit((row, col))).collect::<Vec<_>>().join(" ") + "\n";
        let text = format!("{side}\n{}", (0..side).map(line).collect::<String>());
        match brute_force(&Vec::from_iter(land)) {
            Some(length) => assert_solutions(entry(), &text, length),
            None => assert_eq!(
                refusal(entry(), &text),
                "line 2, column 1: the map must have at least two islands"
            ),
        }
    });
}

#[test]
fn a_side_over_100_is_refused() {
    assert_eq!(
        refusal(entry(), "101\n"),
        "line 1, column 1: N (the side of the map) must be from 2 to 100, found \"101\""
    );
}
