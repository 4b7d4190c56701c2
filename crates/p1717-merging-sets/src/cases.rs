//! The cases that are too long to store.
//!
//! Without path compression or union by size, a tree can grow into one chain. Which input does that
//! depends on which of two roots a program hangs under the other.

use studylog_problem::Suite;

const OPERATIONS: usize = 100_000;

pub fn suite(suite: &mut Suite<String>) {
    let rising = (0..50_000).map(|element| [element, element + 1]);
    let falling = (1..=50_000).rev().map(|element| [element, element - 1]);
    let swapped = (0..50_000).map(|element| [element + 1, element]);
    suite.add("worst-rising-chain", operations(50_000, rising.collect(), [0, 50_000]));
    suite.add("worst-falling-chain", operations(50_000, falling.collect(), [0, 50_000]));
    suite.add("worst-swapped-chain", operations(50_000, swapped.collect(), [0, 50_000]));

    // Every union names the deepest element, on the left and on the right in turn.
    const DEEPEST: usize = 1_000_000;
    let mut either_way = Vec::new();
    for element in (1..DEEPEST).rev().step_by(30) {
        either_way.push([DEEPEST, element]);
        either_way.push([element - 1, DEEPEST]);
    }
    suite.add("worst-chain-either-way", operations(DEEPEST, either_way, [DEEPEST, DEEPEST]));

    let pairs = (0..50_000).map(|pair| [2 * pair, 2 * pair + 1]);
    suite.add("separate-pairs", operations(DEEPEST, pairs.collect(), [0, 1]));
}

/// After the unions, one question is repeated for as many operations as are left.
fn operations(last_element: usize, unions: Vec<[usize; 2]>, question: [usize; 2]) -> String {
    let mut text = format!("{last_element} {OPERATIONS}\n");
    for [one, other] in &unions {
        text += &format!("0 {one} {other}\n");
    }
    let [one, other] = question;
    text + &format!("1 {one} {other}\n").repeat(OPERATIONS - unions.len())
}
