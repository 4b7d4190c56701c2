//! Dynamic programming from the bottom row up. The best path down from a number is that number plus
//! the better of the two paths that start just below it. At the top only one path is left.
//!
//! O(n²), for n rows.

pub fn solution(triangle: Vec<Vec<u32>>) -> u32 {
    let mut best_from = vec![0; triangle.len() + 1];
    for row in triangle.iter().rev() {
        for (place, number) in row.iter().enumerate() {
            let best_below = best_from[place].max(best_from[place + 1]);
            best_from[place] = number + best_below;
        }
    }
    best_from[0]
}
