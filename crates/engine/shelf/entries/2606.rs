//! Depth-first search. The virus reaches exactly the computers that a path joins to the first one,
//! and the search marks each of those once. The first computer itself is not counted.
//!
//! O(n + m), for n computers and m cables.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let computer_count: usize = input.read();
    let cable_count: usize = input.read();
    let mut neighbours = vec![Vec::new(); computer_count + 1];
    for _ in 0..cable_count {
        let one: usize = input.read();
        let other: usize = input.read();
        neighbours[one].push(other);
        neighbours[other].push(one);
    }

    let mut is_infected = vec![false; computer_count + 1];
    is_infected[1] = true;
    let mut victims = 0;
    let mut stack = vec![1];
    while let Some(computer) = stack.pop() {
        for &next in &neighbours[computer] {
            if !is_infected[next] {
                is_infected[next] = true;
                victims += 1;
                stack.push(next);
            }
        }
    }
    victims
}
