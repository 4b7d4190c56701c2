//! Brute force over subsets. Ten ingredients make only 1,023 dishes, and each is a bit mask of the
//! ingredients in it. The masks start at 1, because a dish needs at least one ingredient.
//!
//! O(n · 2^n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let ingredient_count: usize = input.read();
    let mut ingredients: Vec<(u64, u64)> = Vec::new();
    for _ in 0..ingredient_count {
        ingredients.push((input.read(), input.read()));
    }

    let mut least_difference = u64::MAX;
    for dish in 1..(1 << ingredient_count) {
        let mut sourness: u64 = 1;
        let mut bitterness = 0;
        for (index, &(sour, bitter)) in ingredients.iter().enumerate() {
            if dish & (1 << index) != 0 {
                sourness *= sour;
                bitterness += bitter;
            }
        }
        least_difference = least_difference.min(sourness.abs_diff(bitterness));
    }
    least_difference
}
