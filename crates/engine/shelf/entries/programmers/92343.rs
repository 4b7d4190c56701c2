//! Walking back over visited nodes is free, so only the set of visited nodes matters. A set grows
//! by any child of a node in it, as long as the sheep still outnumber the wolves. Each set is a bit
//! mask, and is searched only once.
//!
//! O(2ⁿ n), for n nodes.

use crate::toolbox::{arguments, Dice};

const SHEEP: u32 = 0;
const WOLF: u32 = 1;
const MOST_WALKS: u64 = 200_000;

pub fn solution(info: Vec<u32>, edges: Vec<Vec<usize>>) -> usize {
    let only_root = 1;
    let mut is_searched = vec![false; 1 << info.len()];
    let mut stack = vec![only_root];
    let mut most_sheep = 0;
    while let Some(visited) = stack.pop() {
        let sheep = count(&info, visited, SHEEP);
        if sheep <= count(&info, visited, WOLF) {
            continue;
        }
        most_sheep = most_sheep.max(sheep);
        for edge in &edges {
            let (parent, child) = (edge[0], edge[1]);
            let grown = visited | (1 << child);
            if holds(visited, parent) && !is_searched[grown] {
                is_searched[grown] = true;
                stack.push(grown);
            }
        }
    }
    most_sheep
}

fn holds(set: usize, node: usize) -> bool {
    set & (1 << node) != 0
}

fn count(info: &[u32], visited: usize, animal: u32) -> usize {
    (0..info.len()).filter(|&node| holds(visited, node) && info[node] == animal).count()
}

pub fn promise(info: Vec<u32>, edges: Vec<Vec<usize>>) -> Result<(), String> {
    let mut children_of = vec![0; info.len()];
    for edge in &edges {
        children_of[edge[0]] += 1;
    }
    if children_of.iter().any(|&children| children > 2) {
        return Err("a node has more than two children".into());
    }
    if count_walks(&info, &edges) > MOST_WALKS {
        return Err("the nodes can be visited in too many orders".into());
    }
    Ok(())
}

/// The number of safe walks, finished or not. Plain backtracking makes one call for each.
fn count_walks(info: &[u32], edges: &[Vec<usize>]) -> u64 {
    let mut walks_to = vec![0; 1 << info.len()];
    walks_to[1] = 1;
    let mut walks = 0;
    for visited in 1..walks_to.len() {
        if walks_to[visited] == 0 || count(info, visited, SHEEP) <= count(info, visited, WOLF) {
            continue;
        }
        walks += walks_to[visited];
        for edge in edges {
            let (parent, child) = (edge[0], edge[1]);
            if holds(visited, parent) && !holds(visited, child) {
                walks_to[visited | (1 << child)] += walks_to[visited];
            }
        }
    }
    walks
}

pub fn generate(dice: &mut Dice) -> String {
    let nodes = dice.size(2..=17);
    loop {
        let (info, edges) = random_tree(dice, nodes);
        if count_walks(&info, &edges) <= MOST_WALKS {
            return arguments![info, edges];
        }
    }
}

/// Each new node takes one of the free places under the earlier ones. Wolves are rarer near the
/// root, where they would end the walk before it has any choice to make.
fn random_tree(dice: &mut Dice, nodes: usize) -> (Vec<u32>, Vec<Vec<usize>>) {
    let wolf_share = dice.pick(&[35, 50, 65]);
    let mut children: Vec<usize> = (1..nodes).collect();
    dice.shuffle(&mut children);

    let mut info = vec![SHEEP; nodes];
    let mut edges = Vec::new();
    let mut free_places = vec![0, 0];
    for child in children {
        let parent = free_places.swap_remove(dice.roll(0..=free_places.len() - 1));
        edges.push(vec![parent, child]);
        free_places.extend([child, child]);
        if dice.percent(if parent == 0 { wolf_share / 2 } else { wolf_share }) {
            info[child] = WOLF;
        }
    }
    dice.shuffle(&mut edges);
    (info, edges)
}
