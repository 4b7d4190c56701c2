//! Backtracking. The letters are sorted, and a password grows only by letters after its last one.
//! That builds each choice of letters once, in dictionary order. A full password is kept if it has
//! enough vowels and consonants.
//!
//! O(c 2^c), for c letters.

use crate::toolbox::{lines, Input};

pub fn solve(input: &mut Input) -> String {
    let length = input.read();
    let letter_count = input.read();
    let mut letters: Vec<char> = input.list(letter_count);
    letters.sort_unstable();

    let mut passwords = Vec::new();
    extend(&mut String::new(), length, &letters, &mut passwords);
    lines(passwords)
}

fn extend(password: &mut String, length: usize, letters: &[char], passwords: &mut Vec<String>) {
    if password.len() == length {
        let vowels = password.chars().filter(|&letter| "aeiou".contains(letter)).count();
        let consonants = length - vowels;
        if vowels >= 1 && consonants >= 2 {
            passwords.push(password.clone());
        }
        return;
    }
    for (index, &letter) in letters.iter().enumerate() {
        password.push(letter);
        extend(password, length, &letters[index + 1..], passwords);
        password.pop();
    }
}
