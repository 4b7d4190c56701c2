//! Topological sort. A building starts when the last of the buildings that it needs is finished.
//! Taking each one only after all that it needs means that its start is final by then.
//!
//! O(n + k) for each test, for n buildings and k rules.

use crate::toolbox::{lines, spaced, Input};

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    lines((0..test_count).map(|_| earliest_finish(input)))
}

fn earliest_finish(input: &mut Input) -> u64 {
    let building_count = input.read();
    let rule_count: usize = input.read();
    let duration: Vec<u64> = input.list(building_count);
    let mut followers = vec![Vec::new(); building_count];
    let mut waiting_for = vec![0; building_count];
    for _ in 0..rule_count {
        let before = input.read::<usize>() - 1;
        let after = input.read::<usize>() - 1;
        followers[before].push(after);
        waiting_for[after] += 1;
    }
    let goal = input.read::<usize>() - 1;

    let mut start = vec![0; building_count];
    let mut ready = Vec::from_iter((0..building_count).filter(|&index| waiting_for[index] == 0));
    while let Some(building) = ready.pop() {
        let finish = start[building] + duration[building];
        for &next in &followers[building] {
            start[next] = finish.max(start[next]);
            waiting_for[next] -= 1;
            if waiting_for[next] == 0 {
                ready.push(next);
            }
        }
    }
    start[goal] + duration[goal]
}

/// Each building needs the two before it, so there are too many paths to follow one by one. With
/// durations of zero, a memo that takes 0 for "not known yet" follows them all too.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let mut rules = vec!["1 2".to_string()];
    for building in 3..=500 {
        rules.push(format!("{} {building}", building - 2));
        rules.push(format!("{} {building}", building - 1));
    }
    let ladder = |duration: u32| {
        let durations = spaced([duration; 500]);
        format!("1\n500 {}\n{durations}\n{}\n500\n", rules.len(), lines(&rules))
    };
    vec![("many-paths", ladder(100_000)), ("many-paths-of-no-time", ladder(0))]
}
