//! Greedy levelling. An hour lowers a square most when it goes to the largest job. So count the
//! jobs of each size and go down from the largest size, moving as many jobs to the size below as
//! there are hours left.
//!
//! O(m + w), for m jobs of size up to w.

pub fn solution(n: u64, works: Vec<usize>) -> u64 {
    let largest = works.iter().copied().max().unwrap_or(0);
    let mut jobs_of_size = vec![0; largest + 1];
    for size in works {
        jobs_of_size[size] += 1;
    }

    let mut hours_left = n;
    let mut fatigue = 0;
    for size in (1..=largest).rev() {
        let lowered = hours_left.min(jobs_of_size[size]);
        hours_left -= lowered;
        jobs_of_size[size] -= lowered;
        jobs_of_size[size - 1] += lowered;
        fatigue += jobs_of_size[size] * (size as u64).pow(2);
    }
    fatigue
}
