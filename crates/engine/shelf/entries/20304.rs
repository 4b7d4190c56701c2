//! Breadth-first search from all the tried passwords at once, where a step flips one bit. The
//! safety of a password is then its distance, and the answer is the greatest distance. The search
//! need not go above n: a shortest path can clear its bits first and set the others afterwards.
//!
//! O(n log n + m).

use std::collections::VecDeque;

use crate::toolbox::Input;

const NOT_REACHED: u8 = u8::MAX;

pub fn solve(input: &mut Input) -> u8 {
    let greatest: usize = input.read();
    let tried_count: usize = input.read();
    let mut safety = vec![NOT_REACHED; greatest + 1];
    let mut queue = VecDeque::new();
    for _ in 0..tried_count {
        let tried: usize = input.read();
        safety[tried] = 0;
        queue.push_back(tried);
    }

    let mut safest = 0;
    while let Some(password) = queue.pop_front() {
        safest = safest.max(safety[password]);
        let mut bit = 1;
        while bit <= greatest {
            let next = password ^ bit;
            if next <= greatest && safety[next] == NOT_REACHED {
                safety[next] = safety[password] + 1;
                queue.push_back(next);
            }
            bit *= 2;
        }
    }
    safest
}
