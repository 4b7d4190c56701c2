//! A recurrence read off the spiral. From the sixth on, a triangle lies along the sides of the one
//! before it and of the fifth before it, so its side is the sum of theirs. The sides outgrow 32
//! bits before the hundredth triangle.
//!
//! O(n + t), for t tests that ask for triangles up to the nth.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let mut sides: Vec<u64> = vec![1, 1, 1, 2, 2];
    for next in 5..100 {
        sides.push(sides[next - 1] + sides[next - 5]);
    }

    let test_count = input.read();
    let triangles: Vec<usize> = input.list(test_count);
    lines(triangles.into_iter().map(|triangle| sides[triangle - 1]))
}
