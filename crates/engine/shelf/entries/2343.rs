//! Binary search on the answer. If the lessons fit on discs of some size, they fit on larger ones
//! too. A size is tested greedily: a new disc starts only when the next lesson does not fit. The
//! search starts at the longest lesson, since a lesson cannot be split.
//!
//! O(n log s), for n lessons of total length s.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let lesson_count = input.read();
    let discs: usize = input.read();
    let lessons: Vec<u64> = input.list(lesson_count);

    let longest = lessons.iter().max().expect("there is a lesson");
    let mut too_small = longest - 1;
    let mut fits: u64 = lessons.iter().sum();
    while too_small + 1 < fits {
        let size = (too_small + fits) / 2;
        if discs_needed(&lessons, size) <= discs {
            fits = size;
        } else {
            too_small = size;
        }
    }
    fits
}

fn discs_needed(lessons: &[u64], size: u64) -> usize {
    let mut discs = 0;
    let mut room = 0;
    for &lesson in lessons {
        if lesson > room {
            discs += 1;
            room = size;
        }
        room -= lesson;
    }
    discs
}
