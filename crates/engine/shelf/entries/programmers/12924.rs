//! Trial of each length. A run of consecutive numbers is the run 1, 2, 3, … with the same amount
//! added to each. So a length works if what n has beyond that lowest run divides evenly by it.
//!
//! O(√n), since the lowest run's sum grows as the square of its length.

pub fn solution(n: u32) -> u32 {
    let mut ways = 0;
    let mut length = 1;
    let mut lowest_sum = 1;
    while lowest_sum <= n {
        if (n - lowest_sum).is_multiple_of(length) {
            ways += 1;
        }
        length += 1;
        lowest_sum += length;
    }
    ways
}
