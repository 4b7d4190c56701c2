//! The items that give the most value for their weight go in first.

use studylog_kit::Scanner;

// ANCHOR: solve
pub fn solve(text: &str) -> u32 {
    let mut input = Scanner::new(text);
    let item_count: usize = input.read();
    let mut room: u32 = input.read();
    let mut items = Vec::new();
    for _ in 0..item_count {
        let weight: u32 = input.read();
        let value: u32 = input.read();
        items.push((weight, value));
    }

    let ratio = |&(weight, value): &(u32, u32)| value as f64 / weight as f64;
    items.sort_by(|one, other| ratio(other).total_cmp(&ratio(one)));
    let mut total = 0;
    for (weight, value) in items {
        if weight <= room {
            room -= weight;
            total += value;
        }
    }
    total
}
// ANCHOR_END: solve
