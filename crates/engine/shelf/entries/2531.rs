//! A sliding window around the belt, with a count for each kind of sushi. The number of kinds
//! changes only when a count leaves or reaches zero. The coupon's kind is counted once from the
//! start, as a plate that never leaves the window.
//!
//! O(n + d), for n plates of d kinds.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let plate_count = input.read();
    let kind_count: usize = input.read();
    let window: usize = input.read();
    let coupon: usize = input.read();
    let belt: Vec<usize> = input.list(plate_count);

    let mut eaten = vec![0; kind_count + 1];
    eaten[coupon] = 1;
    let mut kinds = 1;
    let mut most_kinds = 1;
    for end in 0..plate_count + window {
        let entering = belt[end % plate_count];
        eaten[entering] += 1;
        if eaten[entering] == 1 {
            kinds += 1;
        }
        if end >= window {
            let leaving = belt[end - window];
            eaten[leaving] -= 1;
            if eaten[leaving] == 0 {
                kinds -= 1;
            }
        }
        most_kinds = most_kinds.max(kinds);
    }
    most_kinds
}
