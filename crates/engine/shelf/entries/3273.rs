//! Two pointers, from both ends of the sorted numbers. If the two ends add up to too little, the
//! small one is too small for every partner that is left, and it is dropped. If they add up to too
//! much, the large one is dropped. The numbers all differ, so each is in at most one pair.
//!
//! O(n log n).

use std::cmp::Ordering;

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let count = input.read();
    let mut numbers: Vec<i32> = input.list(count);
    let target: i32 = input.read();
    numbers.sort_unstable();

    let mut pairs = 0;
    let mut small = 0;
    let mut large = count - 1;
    while small < large {
        let sum = numbers[small] + numbers[large];
        match sum.cmp(&target) {
            Ordering::Less => small += 1,
            Ordering::Greater => large -= 1,
            Ordering::Equal => {
                pairs += 1;
                small += 1;
                large -= 1;
            }
        }
    }
    pairs
}
