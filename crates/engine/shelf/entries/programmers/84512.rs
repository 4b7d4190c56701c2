//! Counting in a tree of prefixes. Each letter of the word is one step down the tree, and passes
//! over all the words that have an earlier vowel in its place. Each such vowel heads equally many.
//!
//! O(n), for n letters.

const VOWELS: &str = "AEIOU";

/// How many words begin with a given prefix of one to five letters. Each is 1 + 5 times the next.
const WORDS_WITH_PREFIX: [usize; 5] = [781, 156, 31, 6, 1];

pub fn solution(word: String) -> usize {
    let mut rank = 0;
    for (place, letter) in word.chars().enumerate() {
        let earlier_vowels = VOWELS.chars().filter(|&vowel| vowel < letter).count();
        rank += 1 + earlier_vowels * WORDS_WITH_PREFIX[place];
    }
    rank
}
