//! Strongly connected components, with bit sets. Computers that can all hack each other reach the
//! same computers: their own component, and whatever the components next to it reach. Kosaraju's
//! algorithm finds each component after all those that it leads to, so their sets are ready.
//!
//! O(n(n + m) / 64), for n computers and m relations. A plain search from each computer takes
//! O(n(n + m)), which is slow but within the limit in a fast language.

use crate::toolbox::{spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let computer_count = input.read();
    let relation_count: usize = input.read();
    let mut trusts = vec![Vec::new(); computer_count];
    let mut can_hack = vec![Vec::new(); computer_count];
    for _ in 0..relation_count {
        let trusting = input.read::<usize>() - 1;
        let trusted = input.read::<usize>() - 1;
        trusts[trusting].push(trusted);
        can_hack[trusted].push(trusting);
    }

    let victims = victim_counts(&can_hack, &finishing_order(&trusts));
    let most = victims.iter().max().copied().unwrap_or(0);
    spaced((1..=computer_count).filter(|&number| victims[number - 1] == most))
}

/// The vertices in the order in which a depth-first search is done with them.
fn finishing_order(edges_from: &[Vec<usize>]) -> Vec<usize> {
    let mut is_seen = vec![false; edges_from.len()];
    let mut edges_tried = vec![0; edges_from.len()];
    let mut order = Vec::new();
    for start in 0..edges_from.len() {
        if is_seen[start] {
            continue;
        }
        is_seen[start] = true;
        let mut path = vec![start];
        while let Some(&vertex) = path.last() {
            if let Some(&next) = edges_from[vertex].get(edges_tried[vertex]) {
                edges_tried[vertex] += 1;
                if !is_seen[next] {
                    is_seen[next] = true;
                    path.push(next);
                }
            } else {
                order.push(vertex);
                path.pop();
            }
        }
    }
    order
}

/// How many computers each one reaches. `order` is the finishing order of the reversed graph.
fn victim_counts(can_hack: &[Vec<usize>], order: &[usize]) -> Vec<u32> {
    let mut component_of = vec![None; can_hack.len()];
    let mut reach_of_component: Vec<Vec<u64>> = Vec::new();
    let mut victims = vec![0; can_hack.len()];
    for &start in order.iter().rev() {
        if component_of[start].is_some() {
            continue;
        }
        let component = reach_of_component.len();
        component_of[start] = Some(component);
        let mut reach = vec![0_u64; can_hack.len().div_ceil(64)];
        let mut members = Vec::new();
        let mut stack = vec![start];
        while let Some(computer) = stack.pop() {
            members.push(computer);
            reach[computer / 64] |= 1 << (computer % 64);
            for &next in &can_hack[computer] {
                match component_of[next] {
                    None => {
                        component_of[next] = Some(component);
                        stack.push(next);
                    }
                    Some(other) if other != component => {
                        add_all(&mut reach, &reach_of_component[other]);
                    }
                    Some(_) => {}
                }
            }
        }

        let reached = reach.iter().map(|bits| bits.count_ones()).sum();
        for member in members {
            victims[member] = reached;
        }
        reach_of_component.push(reach);
    }
    victims
}

fn add_all(set: &mut [u64], other: &[u64]) {
    for (bits, other_bits) in set.iter_mut().zip(other) {
        *bits |= other_bits;
    }
}
