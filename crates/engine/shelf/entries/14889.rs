//! Brute force over the teams. Give each player a weight: the sum of their row and their column. A
//! team's weights add up to twice its strength, plus every entry between the two teams once. That
//! last part is the same for both teams, so their strengths differ by half as much as their
//! weights.
//!
//! O(n² + C(n, n/2)), with at most 184,756 teams.

use crate::toolbox::{Grid, Input};

pub fn solve(input: &mut Input) -> i32 {
    let player_count = input.read();
    let synergy: Grid<i32> = input.grid(player_count, player_count);
    let mut weights = vec![0; player_count];
    for (one, other) in synergy.cells() {
        weights[one] += synergy[(one, other)];
        weights[other] += synergy[(one, other)];
    }
    least_gap(&weights, player_count / 2, 0) / 2
}

/// The first team must take `places` more of the players in `weights`, and the second gets the
/// rest. So far the first team weighs `lead` more than the second.
fn least_gap(weights: &[i32], places: usize, lead: i32) -> i32 {
    let Some((&weight, others)) = weights.split_first() else {
        return lead.abs();
    };
    let mut least = i32::MAX;
    if places > 0 {
        least = least.min(least_gap(others, places - 1, lead + weight));
    }
    if others.len() >= places {
        least = least.min(least_gap(others, places, lead - weight));
    }
    least
}
