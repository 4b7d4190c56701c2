//! Backtracking. From each person, try every chain of friends that repeats nobody, and stop at the
//! first chain of five. A person is freed again when the search backs out, because they may still
//! fit in another chain.
//!
//! O(nm), for n people and m friendships. A graph with no chain of five has few shorter chains.

use crate::toolbox::Input;

const CHAIN_LENGTH: usize = 5;

pub fn solve(input: &mut Input) -> u8 {
    let people_count: usize = input.read();
    let friendship_count: usize = input.read();
    let mut friends = vec![Vec::new(); people_count];
    for _ in 0..friendship_count {
        let one: usize = input.read();
        let other: usize = input.read();
        friends[one].push(other);
        friends[other].push(one);
    }

    let mut is_in_chain = vec![false; people_count];
    for first in 0..people_count {
        if can_complete(&friends, &mut is_in_chain, first, 1) {
            return 1;
        }
    }
    0
}

/// The chain so far has `length` people, and `last` is the last of them.
fn can_complete(
    friends: &[Vec<usize>],
    is_in_chain: &mut [bool],
    last: usize,
    length: usize,
) -> bool {
    if length == CHAIN_LENGTH {
        return true;
    }
    is_in_chain[last] = true;
    for &friend in &friends[last] {
        if !is_in_chain[friend] && can_complete(friends, is_in_chain, friend, length + 1) {
            return true;
        }
    }
    is_in_chain[last] = false;
    false
}
