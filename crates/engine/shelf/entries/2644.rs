//! Lowest common ancestor. Everybody has at most one parent, so the only path between two relatives
//! goes up to the nearest ancestor that they share and down again. The first person's ancestors are
//! marked with their distances, and the second person climbs until a mark is met.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> i32 {
    let person_count: usize = input.read();
    let first: usize = input.read();
    let second: usize = input.read();
    let relation_count: usize = input.read();
    let mut parent_of = vec![None; person_count + 1];
    for _ in 0..relation_count {
        let parent: usize = input.read();
        let child: usize = input.read();
        parent_of[child] = Some(parent);
    }

    let mut steps_from_first = vec![None; person_count + 1];
    let mut ancestor = Some(first);
    let mut steps = 0;
    while let Some(person) = ancestor {
        steps_from_first[person] = Some(steps);
        ancestor = parent_of[person];
        steps += 1;
    }

    let mut ancestor = Some(second);
    let mut steps_up = 0;
    while let Some(person) = ancestor {
        if let Some(steps_down) = steps_from_first[person] {
            return steps_up + steps_down;
        }
        ancestor = parent_of[person];
        steps_up += 1;
    }
    -1
}
