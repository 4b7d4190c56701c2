//! Dynamic programming. Of the houses so far, only the last one's colour limits the next. So keep
//! the least total for each colour of the last house. Each follows the cheaper of the other two.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let house_count: usize = input.read();
    let (mut red, mut green, mut blue) = (0, 0, 0);
    for _ in 0..house_count {
        let next_red = input.read::<u64>() + green.min(blue);
        let next_green = input.read::<u64>() + red.min(blue);
        let next_blue = input.read::<u64>() + red.min(green);
        (red, green, blue) = (next_red, next_green, next_blue);
    }
    red.min(green).min(blue)
}
