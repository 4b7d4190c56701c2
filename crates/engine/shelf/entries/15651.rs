//! Backtracking. Every place may hold any of the numbers, whatever came before it. Trying the
//! smaller numbers first puts the sequences in dictionary order. There can be over 800,000 of them,
//! so they are gathered into one text and printed at once.
//!
//! O(m · n^m).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let greatest = input.read();
    let length = input.read();
    let mut text = String::new();
    extend(greatest, length, &mut String::new(), &mut text);
    text.pop();
    text
}

/// `line` holds the numbers chosen so far, each with a space after it.
fn extend(greatest: u8, places_left: usize, line: &mut String, text: &mut String) {
    if places_left == 0 {
        text.push_str(line.trim_end());
        text.push('\n');
        return;
    }
    let chosen_end = line.len();
    for number in 1..=greatest {
        line.push(char::from(b'0' + number));
        line.push(' ');
        extend(greatest, places_left - 1, line, text);
        line.truncate(chosen_end);
    }
}
