//! Dynamic programming, once for each colour of the first house. With that colour fixed, the circle
//! becomes a row: for each colour we keep the least cost of the houses so far that ends in it. At
//! the end, the last house may have either of the two other colours.
//!
//! O(n).

use crate::toolbox::{Grid, Input};

/// This is more than painting the whole street can cost.
const FORBIDDEN: u32 = 1_000_000_000;

pub fn solve(input: &mut Input) -> u32 {
    let house_count = input.read();
    let costs: Grid<u32> = input.grid(house_count, 3);

    let mut cheapest = FORBIDDEN;
    for first_colour in 0..3 {
        let mut ending_in = [FORBIDDEN; 3];
        ending_in[first_colour] = costs[(0, first_colour)];
        for house in 1..house_count {
            let before = ending_in;
            for colour in 0..3 {
                ending_in[colour] = least_without(before, colour) + costs[(house, colour)];
            }
        }
        cheapest = cheapest.min(least_without(ending_in, first_colour));
    }
    cheapest
}

/// The lesser cost of the two other colours.
fn least_without(ending_in: [u32; 3], colour: usize) -> u32 {
    ending_in[(colour + 1) % 3].min(ending_in[(colour + 2) % 3])
}
