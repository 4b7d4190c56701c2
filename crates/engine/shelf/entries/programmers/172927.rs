//! A pick mines five minerals in a row, so the minerals fall into fixed batches, and those beyond
//! the last pick are never mined. The best picks go to the batches with the most diamonds, and then
//! the most iron: one diamond saves at least as much as all the iron in a batch can.
//!
//! O(n log n), for n minerals.

use std::cmp::Reverse;

const BATCH: usize = 5;
/// The fatigue for each pick (the row) and each mineral, both from diamond down to stone.
const FATIGUE: [[u32; 3]; 3] = [[1, 1, 1], [5, 1, 1], [25, 5, 1]];

pub fn solution(picks: Vec<usize>, minerals: Vec<String>) -> u32 {
    let mut best_picks_first = Vec::new();
    for (pick, &count) in picks.iter().enumerate() {
        best_picks_first.extend(vec![pick; count]);
    }

    let mut batches: Vec<[u32; 3]> = minerals.chunks(BATCH).map(count_each_kind).collect();
    batches.truncate(best_picks_first.len());
    batches.sort_by_key(|&counts| Reverse(counts));

    let mut fatigue = 0;
    for (pick, counts) in best_picks_first.into_iter().zip(batches) {
        for (kind, count) in counts.into_iter().enumerate() {
            fatigue += count * FATIGUE[pick][kind];
        }
    }
    fatigue
}

fn count_each_kind(batch: &[String]) -> [u32; 3] {
    let count = |kind| batch.iter().filter(|&mineral| mineral == kind).count() as u32;
    ["diamond", "iron", "stone"].map(count)
}
