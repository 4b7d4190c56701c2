//! Running sums. From each start, go once around the circle and add one element at a time, marking
//! each sum on the way. No sum exceeds the total, so a table of flags serves as the set.
//!
//! O(n² + s), for n elements that add up to s.

pub fn solution(elements: Vec<usize>) -> usize {
    let total: usize = elements.iter().sum();
    let mut is_sum = vec![false; total + 1];
    for start in 0..elements.len() {
        let mut sum = 0;
        for step in 0..elements.len() {
            sum += elements[(start + step) % elements.len()];
            is_sum[sum] = true;
        }
    }
    (1..=total).filter(|&sum| is_sum[sum]).count()
}
