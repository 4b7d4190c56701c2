//! Two pointers. The numbers are positive, so a window's sum grows when its end moves on, and falls
//! when its start does. For each end, the start moves on until the sum is at most k.
//!
//! O(n).

use crate::toolbox::{arguments, Dice};

pub fn solution(sequence: Vec<u32>, k: u32) -> Vec<usize> {
    let (start, end) = shortest_window(&sequence, k).expect("some window adds up to k");
    vec![start, end]
}

/// The first and the last index of the shortest window that adds up to `k`.
fn shortest_window(sequence: &[u32], k: u32) -> Option<(usize, usize)> {
    let mut shortest = None;
    let mut shortest_length = usize::MAX;
    let mut start = 0;
    let mut sum = 0;
    for (end, number) in sequence.iter().enumerate() {
        sum += number;
        while sum > k {
            sum -= sequence[start];
            start += 1;
        }
        let length = end + 1 - start;
        // The earlier window wins a tie, so only a shorter one replaces it.
        if sum == k && length < shortest_length {
            shortest = Some((start, end));
            shortest_length = length;
        }
    }
    shortest
}

pub fn promise(sequence: Vec<u32>, k: u32) -> Result<(), String> {
    if shortest_window(&sequence, k).is_none() {
        return Err("no contiguous subsequence adds up to k".into());
    }
    Ok(())
}

pub fn generate(dice: &mut Dice) -> String {
    let length = dice.size(5..=1_000_000);
    let (least, greatest) = dice.pick(&[(1, 2), (1, 5), (1, 12), (1, 1000), (998, 1000)]);
    let mut sequence: Vec<usize> = (0..length).map(|_| dice.roll(least..=greatest)).collect();
    sequence.sort_unstable();
    // The loop ends, since the whole sequence always adds up to 5 or more.
    loop {
        let start = dice.roll(0..=length - 1);
        let end = dice.roll(start..=length - 1);
        let k: usize = sequence[start..=end].iter().sum();
        if k >= 5 {
            return arguments![sequence, k];
        }
    }
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("whole-sequence", arguments![vec![1000; 1_000_000], 1_000_000_000]),
        ("many-long-ties", arguments![vec![1; 1_000_000], 500_000]),
    ]
}
