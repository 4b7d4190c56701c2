//! Dynamic programming along the road. Driving only goes forwards, so a position is reached either
//! from the one just before it or by a shortcut that ends there. A shortcut that ends past the goal
//! is never looked at.
//!
//! O(dn), for a road of length d and n shortcuts.

use crate::toolbox::Input;

struct Shortcut {
    from: usize,
    to: usize,
    length: u32,
}

pub fn solve(input: &mut Input) -> u32 {
    let shortcut_count: usize = input.read();
    let goal: usize = input.read();
    let mut shortcuts = Vec::new();
    for _ in 0..shortcut_count {
        shortcuts.push(Shortcut { from: input.read(), to: input.read(), length: input.read() });
    }

    let mut distance = vec![0; goal + 1];
    for position in 1..=goal {
        let mut shortest = distance[position - 1] + 1;
        for shortcut in &shortcuts {
            if shortcut.to == position {
                shortest = shortest.min(distance[shortcut.from] + shortcut.length);
            }
        }
        distance[position] = shortest;
    }
    distance[goal]
}

/// Random shortcuts are seldom of use. These are, and they overlap, repeat or follow each other.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    vec![
        ("two-beat-the-best-one", "3 100\n50 100 15\n10 90 20\n0 50 15\n".to_string()),
        ("same-ends", "3 100\n10 60 30\n10 60 5\n10 60 20\n".to_string()),
        ("just-past-the-goal", "2 100\n0 101 1\n40 100 50\n".to_string()),
        ("chain-out-of-order", "4 90\n60 80 3\n35 60 4\n0 70 40\n5 30 2\n".to_string()),
    ]
}
