//! Greedy, after sorting. The ropes share the load equally, so a bundle holds its weakest rope's
//! strength times its size. Once the weakest rope is chosen, it is best to add every stronger one.
//!
//! O(n log n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let rope_count = input.read();
    let mut strengths: Vec<usize> = input.list(rope_count);
    strengths.sort_unstable();

    let mut heaviest = 0;
    for (left_out, &weakest) in strengths.iter().enumerate() {
        heaviest = heaviest.max(weakest * (rope_count - left_out));
    }
    heaviest
}
