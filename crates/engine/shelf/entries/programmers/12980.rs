//! Binary digits. A teleport appends a 0 to the position in binary, for free, and a jump of one
//! turns that 0 into a 1. No unit of battery adds more than a single 1, so the cost is the number
//! of ones.
//!
//! O(1).

pub fn solution(n: u32) -> u32 {
    n.count_ones()
}
