//! Greedy pairing, by the rearrangement inequality. The smallest number of one array goes with the
//! largest of the other, and so on. If two pairs rose together, swapping their partners would not
//! raise the sum.
//!
//! O(n log n), for arrays of n numbers.

pub fn solution(mut a: Vec<u32>, mut b: Vec<u32>) -> u32 {
    a.sort_unstable();
    b.sort_unstable();
    b.reverse();
    let mut sum = 0;
    for (rising, falling) in a.into_iter().zip(b) {
        sum += rising * falling;
    }
    sum
}
