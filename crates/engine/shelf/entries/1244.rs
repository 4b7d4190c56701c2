//! Simulation. A boy flips the multiples of his number. A girl widens a stretch around her switch
//! while its two ends match, and flips all of it. The output has twenty switches to a line.
//!
//! O(nm), for n switches and m students.

use crate::toolbox::{lines, spaced, Input};

const BOY: u8 = 1;
const SWITCHES_ON_A_LINE: usize = 20;

pub fn solve(input: &mut Input) -> String {
    let switch_count = input.read();
    let mut switches: Vec<u8> = input.list(switch_count);
    let student_count: usize = input.read();
    for _ in 0..student_count {
        let gender: u8 = input.read();
        let number: usize = input.read();
        if gender == BOY {
            for multiple in (number..=switch_count).step_by(number) {
                switches[multiple - 1] ^= 1;
            }
        } else {
            flip_symmetric_stretch(&mut switches, number - 1);
        }
    }
    lines(switches.chunks(SWITCHES_ON_A_LINE).map(spaced))
}

fn flip_symmetric_stretch(switches: &mut [u8], centre: usize) {
    let mut left = centre;
    let mut right = centre;
    while left > 0 && right + 1 < switches.len() && switches[left - 1] == switches[right + 1] {
        left -= 1;
        right += 1;
    }
    for switch in &mut switches[left..=right] {
        *switch ^= 1;
    }
}
