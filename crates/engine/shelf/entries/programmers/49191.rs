//! Whoever beats a boxer also beats all whom that boxer beats, and Warshall's algorithm fills in
//! these results. A rank is certain if the boxer then has a result against each of the others.
//!
//! O(n³), for n boxers.

use crate::toolbox::Grid;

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
