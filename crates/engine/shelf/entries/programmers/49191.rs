//! Whoever beats a boxer also beats all whom that boxer beats, and Warshall's algorithm fills in
//! these results. A rank is certain if the boxer then has a result against each of the others.
//!
//! O(n^3), for n boxers.

use crate::toolbox::{arguments, Dice, Grid};

pub fn solution(n: usize, results: Vec<Vec<usize>>) -> usize {
    let mut beats = Grid::from_fn(n, n, |_| false);
    for result in results {
        beats[(result[0] - 1, result[1] - 1)] = true;
    }
    for between in 0..n {
        for (winner, loser) in beats.cells() {
            if beats[(winner, between)] && beats[(between, loser)] {
                beats[(winner, loser)] = true;
            }
        }
    }
    (0..n).filter(|&boxer| known_results(&beats, boxer) == n - 1).count()
}

fn known_results(beats: &Grid<bool>, boxer: usize) -> usize {
    (0..beats.rows()).filter(|&other| beats[(boxer, other)] || beats[(other, boxer)]).count()
}

/// Bouts between neighbours in the true ranking have their own chance, as they make long chains.
pub fn generate(dice: &mut Dice) -> String {
    let boxers = dice.size(2..=100);
    let mut ranking = Vec::from_iter(1..=boxers);
    dice.shuffle(&mut ranking);
    let neighbour_percent = dice.pick(&[50, 80, 90, 100]);
    let other_percent = dice.pick(&[0, 10, 30, 60, 90]);
    let mut results = Vec::new();
    for better in 0..boxers {
        for worse in better + 1..boxers {
            let percent = if worse == better + 1 { neighbour_percent } else { other_percent };
            if dice.percent(percent) {
                results.push(vec![ranking[better], ranking[worse]]);
            }
        }
    }
    if results.is_empty() {
        results.push(vec![ranking[0], ranking[1]]);
    }
    dice.shuffle(&mut results);
    results.truncate(4500);
    arguments![boxers, results]
}
