//! A trie of the nicknames so far, in which every node stands for a prefix. The first node that a
//! nickname has to add is its shortest prefix that nobody had before. If it adds none, the count of
//! the users at its last node tells it apart.
//!
//! O(26 · L), for L letters in all.

use crate::toolbox::{lines, Input};

const ROOT: usize = 0;

#[derive(Default)]
struct Node {
    /// Each child is a letter and its node. A list takes far less memory than 26 slots would.
    children: Vec<(u8, usize)>,
    users: u32,
}

pub fn solve(input: &mut Input) -> String {
    let user_count: usize = input.read();
    let mut trie = vec![Node::default()];
    let mut aliases = Vec::new();
    for _ in 0..user_count {
        aliases.push(sign_up(&mut trie, input.word()));
    }
    lines(aliases)
}

/// Adds the nickname to the trie, and returns its alias.
fn sign_up(trie: &mut Vec<Node>, nickname: &str) -> String {
    let mut known_length = 0;
    let mut node = ROOT;
    for letter in nickname.bytes() {
        let known = trie[node].children.iter().find(|&&(label, _)| label == letter);
        if let Some(&(_, child)) = known {
            known_length += 1;
            node = child;
        } else {
            let child = trie.len();
            trie.push(Node::default());
            trie[node].children.push((letter, child));
            node = child;
        }
    }
    trie[node].users += 1;

    if known_length < nickname.len() {
        nickname[..=known_length].to_string()
    } else if trie[node].users == 1 {
        nickname.to_string()
    } else {
        format!("{nickname}{}", trie[node].users)
    }
}
