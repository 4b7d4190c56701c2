//! Counting column by column. At each x, Pythagoras' theorem gives the greatest y that is within
//! distance d, and the column has a point at every multiple of k from 0 up to there.
//!
//! O(d / k).

pub fn solution(k: u64, d: u64) -> u64 {
    let mut points = 0;
    for column in 0..=d / k {
        let x = column * k;
        let greatest_y = (d * d - x * x).isqrt();
        points += greatest_y / k + 1;
    }
    points
}
