//! Sorting and binary search. The symmetric difference is all of both sets but their common
//! elements, each of which is in both counts. Those are found by looking one set up in the other.
//!
//! O((n + m) log n), for sets of n and m elements.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let first_size = input.read();
    let second_size: usize = input.read();
    let mut first_set: Vec<u64> = input.list(first_size);
    first_set.sort_unstable();

    let mut common = 0;
    for _ in 0..second_size {
        let element = input.read();
        if first_set.binary_search(&element).is_ok() {
            common += 1;
        }
    }
    first_size + second_size - 2 * common
}
