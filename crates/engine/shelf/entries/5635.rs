//! The least and the greatest of some tuples. Written as year, month and day, two dates compare in
//! the order of the calendar. The latest birthday is the youngest student's, and the earliest is
//! the oldest student's.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let student_count: usize = input.read();
    let (mut youngest, mut latest) = ("", (0, 0, 0));
    let (mut oldest, mut earliest) = ("", (u32::MAX, 0, 0));
    for _ in 0..student_count {
        let name = input.word();
        let day: u32 = input.read();
        let month: u32 = input.read();
        let year: u32 = input.read();
        let birthday = (year, month, day);
        if birthday > latest {
            youngest = name;
            latest = birthday;
        }
        if birthday < earliest {
            oldest = name;
            earliest = birthday;
        }
    }
    format!("{youngest}\n{oldest}")
}
