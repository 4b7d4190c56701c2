//! Prefix counts from both ends. One pass counts the kinds of topping in each prefix, and another
//! those in each suffix. A cut is fair if the prefix before it and the suffix after it agree.
//!
//! O(n).

const GREATEST_TOPPING: usize = 10_000;

pub fn solution(mut topping: Vec<usize>) -> usize {
    let kinds_in_first = kinds_in_prefixes(&topping);
    topping.reverse();
    let kinds_in_last = kinds_in_prefixes(&topping);
    let length = topping.len();
    (1..length).filter(|&cut| kinds_in_first[cut] == kinds_in_last[length - cut]).count()
}

/// The number of different toppings in the prefix of each length, from 0 up.
fn kinds_in_prefixes(toppings: &[usize]) -> Vec<u32> {
    let mut is_seen = vec![false; GREATEST_TOPPING + 1];
    let mut kinds = 0;
    let mut kinds_in_prefix = vec![0];
    for &topping in toppings {
        if !is_seen[topping] {
            is_seen[topping] = true;
            kinds += 1;
        }
        kinds_in_prefix.push(kinds);
    }
    kinds_in_prefix
}
