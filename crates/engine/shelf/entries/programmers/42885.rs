//! Greedy, from both ends of the sorted weights. The heaviest person takes the next boat. The
//! lightest joins if the two fit, and if they do not, nobody else could have joined either.
//!
//! O(n log n).

use std::collections::VecDeque;

pub fn solution(mut people: Vec<u32>, limit: u32) -> u32 {
    people.sort_unstable();
    let mut waiting = VecDeque::from(people);
    let mut boats = 0;
    while let Some(heaviest) = waiting.pop_back() {
        boats += 1;
        if waiting.front().is_some_and(|lightest| lightest + heaviest <= limit) {
            waiting.pop_front();
        }
    }
    boats
}
