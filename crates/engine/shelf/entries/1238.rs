//! Dijkstra's algorithm, twice. One search from the party gives every way home. A way to the party
//! is a way from it along reversed roads, so a second search on those gives every way there.
//!
//! O(m log m), for m roads.

use crate::toolbox::{dijkstra, Input};

pub fn solve(input: &mut Input) -> u64 {
    let village_count = input.read();
    let road_count: usize = input.read();
    let party = input.read::<usize>() - 1;
    let mut roads_from = vec![Vec::new(); village_count];
    let mut roads_into = vec![Vec::new(); village_count];
    for _ in 0..road_count {
        let from = input.read::<usize>() - 1;
        let to = input.read::<usize>() - 1;
        let time = input.read();
        roads_from[from].push((to, time));
        roads_into[to].push((from, time));
    }

    let time_there = dijkstra(&roads_into, party);
    let time_home = dijkstra(&roads_from, party);
    let mut longest = 0;
    for village in 0..village_count {
        longest = longest.max(time_there[village] + time_home[village]);
    }
    longest
}
