//! Simulation. A conversion needs only the number of ones, and leaves a text whose length is the
//! logarithm of that number. So every conversion but the first costs almost nothing.
//!
//! O(n), for n digits.

pub fn solution(mut s: String) -> Vec<usize> {
    let mut conversions = 0;
    let mut zeros_removed = 0;
    while s != "1" {
        let ones = s.matches('1').count();
        zeros_removed += s.len() - ones;
        s = format!("{ones:b}");
        conversions += 1;
    }
    vec![conversions, zeros_removed]
}
