//! A stack of the characters that have survived so far. It never holds a whole bomb, so a new one
//! can only end at the character that was just pushed. Popping the bomb uncovers what came before
//! it, and so chain reactions need no second pass.
//!
//! O(nb), for a text of n characters and a bomb of b.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let text = input.word();
    let bomb = input.word();

    let mut survivors = String::new();
    for character in text.chars() {
        survivors.push(character);
        if survivors.ends_with(bomb) {
            survivors.truncate(survivors.len() - bomb.len());
        }
    }

    if survivors.is_empty() {
        return String::from("FRULA");
    }
    survivors
}

/// Random text hardly ever holds a long bomb, or sets off a chain reaction. Nested bombs go off one
/// at a time, which is too slow for a program that searches the whole text again after each.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    const LONGEST: &str = "abcdefghijklmnopqrstuvwxyz0123456789";
    let nest = |bomb: &str, depth| {
        let (head, tail) = bomb.split_at(bomb.len() / 2);
        head.repeat(depth) + &tail.repeat(depth)
    };
    let near_misses = format!("{}a{LONGEST}{}", &LONGEST[..35], &LONGEST[2..]);
    vec![
        ("deep-nest", format!("{}\nab\n", nest("ab", 500_000))),
        ("nest-with-survivors", format!("Xa{}9\n{LONGEST}\n", nest(LONGEST, 27_000))),
        ("near-misses", format!("{}\n{LONGEST}\n", near_misses.repeat(9000))),
        ("bombs-after-survivors", format!("{}\nab\n", "xab".repeat(333_333))),
        ("bombs-at-every-seam", String::from("aabcbabccaaabcbcbabcc\nabc\n")),
        ("survivor-breaks-the-chain", String::from("abxabccabAbcabc\nabc\n")),
    ]
}
