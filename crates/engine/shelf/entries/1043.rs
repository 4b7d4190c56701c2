//! Union-find. The guests of a party all hear the same story, and nobody may hear both stories, in
//! whichever order. So people who are linked by parties form one set. A lie is safe at just those
//! parties whose set has nobody who knows the truth.
//!
//! O(nm), near enough, for n people and m parties.

use crate::toolbox::{lines, DisjointSets, Input};

/// People are numbered from 1, so 0 is free to stand for the truth itself.
const TRUTH: usize = 0;

pub fn solve(input: &mut Input) -> usize {
    let people: usize = input.read();
    let party_count: usize = input.read();
    let mut same_story = DisjointSets::new(people + 1);
    let knower_count: usize = input.read();
    for _ in 0..knower_count {
        same_story.union(TRUTH, input.read());
    }

    let mut first_guests = Vec::new();
    for _ in 0..party_count {
        let guest_count = input.read();
        let guests: Vec<usize> = input.list(guest_count);
        for &guest in &guests {
            same_story.union(guests[0], guest);
        }
        first_guests.push(guests[0]);
    }

    let mut lies = 0;
    for guest in first_guests {
        if same_story.find(guest) != same_story.find(TRUTH) {
            lies += 1;
        }
    }
    lies
}

/// The truth travels along a chain of parties that are out of order, so a few passes over them do
/// not spread it to the end. Where the chain has a gap, the parties beyond it are safe.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("backward-chain", chain(1, None)),
        ("shuffled-chain", chain(20, None)),
        ("backward-chain-with-a-gap", chain(1, Some(10))),
        ("shuffled-chain-with-a-gap", chain(20, Some(25))),
        ("linked-by-later-guests", "7 4\n1 7\n2 1 2\n2 5 6\n3 3 4 2\n2 7 4\n".to_string()),
    ]
}

/// Each person but the one at `gap` has a party with the next, and the last one knows the truth.
fn chain(stride: u32, gap: Option<u32>) -> String {
    let mut parties = Vec::new();
    for index in 0..49 {
        let person = index * stride % 49 + 1;
        if Some(person) != gap {
            parties.push(format!("2 {person} {}", person + 1));
        }
    }
    format!("50 {}\n1 50\n{}\n", parties.len(), lines(&parties))
}
