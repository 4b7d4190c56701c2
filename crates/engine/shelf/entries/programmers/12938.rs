//! An even split. If two numbers differ by two or more, moving 1 from the larger to the smaller
//! raises their product. So each number is s / n rounded down, and the remainder adds 1 to each of
//! the last few.
//!
//! O(n).

pub fn solution(n: i32, s: i32) -> Vec<i32> {
    if s < n {
        return vec![-1];
    }
    let share = s / n;
    let remainder = s % n;
    let mut numbers = vec![share; (n - remainder) as usize];
    numbers.resize(n as usize, share + 1);
    numbers
}
