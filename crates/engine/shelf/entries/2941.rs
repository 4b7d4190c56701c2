//! A scan from the left. If the rest of the word starts with the spelling of a special letter, that
//! whole spelling is one letter, and otherwise one character is. The scan meets the `d` of `dz=`
//! first, so it never mistakes the end of that spelling for `z=`.
//!
//! O(n).

use crate::toolbox::Input;

const SPELLINGS: [&str; 8] = ["c=", "c-", "dz=", "d-", "lj", "nj", "s=", "z="];

pub fn solve(input: &mut Input) -> u32 {
    let mut rest = input.word();
    let mut letter_count = 0;
    while !rest.is_empty() {
        let mut length = 1;
        for spelling in SPELLINGS {
            if rest.starts_with(spelling) {
                length = spelling.len();
            }
        }
        rest = &rest[length..];
        letter_count += 1;
    }
    letter_count
}

/// Random words seldom hold `lj` or `nj`, or the first letters of a spelling without the rest.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("every-spelling", SPELLINGS.concat().repeat(2) + "\n"),
        ("near-misses", "lljjnnjjnljjlddz=z=dzdzz=dz\n".to_string()),
        ("pairs-around-a-letter", "lc=jnljjdnjz=ldz=j\n".to_string()),
        ("ends-half-way", "njl\n".to_string()),
    ]
}
