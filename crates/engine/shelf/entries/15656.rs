//! Backtracking over the sorted numbers. Every place may hold any of them, and trying the smaller
//! ones first puts the sequences in dictionary order. The output can pass 30 MB, so each number is
//! turned into text only once.
//!
//! O(m · n^m).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let length = input.read();
    let mut numbers: Vec<u32> = input.list(count);
    numbers.sort_unstable();
    let words: Vec<String> = numbers.iter().map(u32::to_string).collect();

    let mut text = String::new();
    extend(&words, length, &mut String::new(), &mut text);
    text.pop();
    text
}

/// `line` holds the numbers chosen so far, each with a space after it.
fn extend(words: &[String], places_left: usize, line: &mut String, text: &mut String) {
    if places_left == 0 {
        text.push_str(line.trim_end());
        text.push('\n');
        return;
    }
    let chosen_end = line.len();
    for word in words {
        line.push_str(word);
        line.push(' ');
        extend(words, places_left - 1, line, text);
        line.truncate(chosen_end);
    }
}
