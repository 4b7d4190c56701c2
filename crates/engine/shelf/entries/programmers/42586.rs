//! One pass over the features. A feature that is ready by the day of the release before it joins
//! that release. Any other starts a new release, on the day that it is ready.
//!
//! O(n), for n features.

pub fn solution(progresses: Vec<u32>, speeds: Vec<u32>) -> Vec<u32> {
    let mut release_sizes = Vec::new();
    let mut release_day = 0;
    for (progress, speed) in progresses.into_iter().zip(speeds) {
        let ready_day = (100 - progress).div_ceil(speed);
        if ready_day > release_day {
            release_day = ready_day;
            release_sizes.push(0);
        }
        let latest = release_sizes.len() - 1;
        release_sizes[latest] += 1;
    }
    release_sizes
}
