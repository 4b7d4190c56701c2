//! Greedy, from the leaves up. Every friendship needs an early adopter at one end. If a person is
//! not one yet when all their children are settled, it is never worse to choose the parent, who may
//! cover other friendships too. The tree can be a long chain, so leaves are peeled off without
//! recursion.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let people: usize = input.read();
    let mut degree = vec![0; people + 1];
    // A leaf has one friend left, so the sum of its friends' numbers names that friend.
    let mut friend_sum = vec![0; people + 1];
    for _ in 1..people {
        let one: usize = input.read();
        let other: usize = input.read();
        degree[one] += 1;
        degree[other] += 1;
        friend_sum[one] += other;
        friend_sum[other] += one;
    }

    let mut is_adopter = vec![false; people + 1];
    let mut adopters = 0;
    let mut leaves = Vec::from_iter((1..=people).filter(|&person| degree[person] == 1));
    // Each round removes one friendship.
    for _ in 1..people {
        let leaf = leaves.pop().expect("a tree with an edge has a leaf");
        let parent = friend_sum[leaf];
        if !is_adopter[leaf] && !is_adopter[parent] {
            is_adopter[parent] = true;
            adopters += 1;
        }
        friend_sum[parent] -= leaf;
        degree[parent] -= 1;
        if degree[parent] == 1 {
            leaves.push(parent);
        }
    }
    adopters
}
