//! Two stacks that meet at the cursor. One holds the text before it, and the other holds the text
//! after it, backwards. Every command then touches only their tops, and no letters are shifted.
//!
//! O(n + m), for n letters and m commands.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let mut before = input.word().to_string();
    let mut after = String::new();
    let command_count: usize = input.read();
    for _ in 0..command_count {
        match input.word() {
            "L" => move_last_letter(&mut before, &mut after),
            "D" => move_last_letter(&mut after, &mut before),
            "B" => {
                before.pop();
            }
            _ => before.push_str(input.word()),
        }
    }
    before.extend(after.chars().rev());
    before
}

fn move_last_letter(from: &mut String, to: &mut String) {
    if let Some(letter) = from.pop() {
        to.push(letter);
    }
}

/// Every letter is typed far from both ends, where one array must shift all the text after it.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let text = "abcde".repeat(20_000);
    let to_the_middle = "L\n".repeat(50_000);
    let typing = "P x\nP y\nL\n".repeat(150_000);
    vec![("typing-in-the-middle", format!("{text}\n500000\n{to_the_middle}{typing}"))]
}
