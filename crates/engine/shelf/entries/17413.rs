//! A stack. The letters of a word are pushed as they come, and popped when a space, a tag or the
//! end of the line closes the word, which reverses them. Everything else is copied as it is.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let mut text = String::new();
    let mut word = Vec::new();
    let mut is_in_tag = false;
    for symbol in input.line().chars() {
        if is_in_tag {
            text.push(symbol);
            is_in_tag = symbol != '>';
        } else if symbol == '<' || symbol == ' ' {
            pop_all(&mut word, &mut text);
            text.push(symbol);
            is_in_tag = symbol == '<';
        } else {
            word.push(symbol);
        }
    }
    pop_all(&mut word, &mut text);
    text
}

fn pop_all(word: &mut Vec<char>, text: &mut String) {
    while let Some(letter) = word.pop() {
        text.push(letter);
    }
}
