//! Sorting. In dictionary order, the numbers that start with a given number come right after it. So
//! only neighbours need to be compared.
//!
//! O(n log n) comparisons, for n numbers.

use std::collections::BTreeSet;

use crate::toolbox::{arguments, Dice};

pub fn solution(mut phone_book: Vec<String>) -> bool {
    phone_book.sort_unstable();
    let has_prefix = phone_book.windows(2).any(|pair| pair[1].starts_with(&pair[0]));
    !has_prefix
}

/// Half of the books have no prefix. The others have just one, which a program must search for.
pub fn generate(dice: &mut Dice) -> String {
    // A million long numbers would take over 20 MB.
    let count = dice.size(1..=200_000);
    let mut phone_book = book_without_prefixes(dice, count);
    let number = dice.pick(&phone_book);
    if dice.percent(55) && number.len() > 1 {
        let any_length = dice.roll(1..=number.len() - 1);
        let length = dice.pick(&[any_length, number.len() - 1]);
        phone_book.push(number[..length].to_owned());
    }
    dice.shuffle(&mut phone_book);
    arguments![phone_book]
}

/// At most `count` numbers. With few digits, one often lies in the middle or at the end of another.
fn book_without_prefixes(dice: &mut Dice, count: usize) -> Vec<String> {
    let digits = dice.pick(&["12", "019", "0123456789"]);
    // A large book needs long numbers, or a few short ones would rule out all the rest.
    let shortest = count.ilog(digits.len()) as usize + 1;
    let longest = dice.pick(&[shortest + 2, 20]);
    let mut numbers = BTreeSet::new();
    for _ in 0..count {
        let length = dice.roll(shortest..=longest);
        numbers.insert(dice.word(length, digits));
    }

    let mut phone_book: Vec<String> = Vec::new();
    for number in numbers {
        phone_book.pop_if(|previous| number.starts_with(previous.as_str()));
        phone_book.push(number);
    }
    phone_book
}
