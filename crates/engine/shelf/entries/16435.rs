//! Greedy. Eating never does harm, and if any fruit is within reach then the lowest one is. So the
//! fruits are eaten from the lowest up, until one hangs too high.
//!
//! O(n log n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let fruit_count = input.read();
    let mut length = input.read();
    let mut heights: Vec<u32> = input.list(fruit_count);
    heights.sort_unstable();

    for height in heights {
        if height > length {
            break;
        }
        length += 1;
    }
    length
}
