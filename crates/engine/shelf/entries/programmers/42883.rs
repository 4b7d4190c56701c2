//! An earlier digit outweighs all those after it, so a digit should go whenever a greater one
//! follows it. The kept digits are a stack that each new digit pops while removals remain. If some
//! remain at the end, the kept digits never rise, and the last ones are the cheapest to lose.
//!
//! O(n), for n digits.

pub fn solution(number: String, k: usize) -> String {
    let mut removals_left = k;
    let mut kept = Vec::new();
    for digit in number.chars() {
        while removals_left > 0 && kept.last().is_some_and(|&last| last < digit) {
            kept.pop();
            removals_left -= 1;
        }
        kept.push(digit);
    }
    kept.truncate(kept.len() - removals_left);
    String::from_iter(kept)
}
