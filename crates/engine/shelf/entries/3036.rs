//! Greatest common divisor. Rings that touch roll the same length, so a ring turns by the first
//! radius over its own, whatever lies between them. Euclid's algorithm gives the number that brings
//! this fraction to its lowest terms.
//!
//! O(n log r), for n rings with radii up to r.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let ring_count: usize = input.read();
    let first_radius: u32 = input.read();
    let mut turns = Vec::new();
    for _ in 1..ring_count {
        let radius: u32 = input.read();
        let divisor = gcd(first_radius, radius);
        turns.push(format!("{}/{}", first_radius / divisor, radius / divisor));
    }
    lines(turns)
}

fn gcd(one: u32, other: u32) -> u32 {
    if other == 0 {
        return one;
    }
    gcd(other, one % other)
}
