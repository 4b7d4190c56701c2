//! Dynamic programming. Dividing whenever possible is not always best: 10 is quickest through 9. So
//! each number tries all its moves. They lead to smaller numbers, whose answers are known already.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u8 {
    let start: usize = input.read();
    let mut moves = vec![0; start + 1];
    for number in 2..=start {
        let mut fewest_after: u8 = moves[number - 1];
        if number % 2 == 0 {
            fewest_after = fewest_after.min(moves[number / 2]);
        }
        if number % 3 == 0 {
            fewest_after = fewest_after.min(moves[number / 3]);
        }
        moves[number] = fewest_after + 1;
    }
    moves[start]
}

/// 642 is best halved though 3 divides it too, which a chain of `else if` misses.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![("halving-beats-a-third", "642\n".to_string())]
}
