//! The Floyd-Warshall algorithm. It allows one more person at a time as a link in the middle of a
//! chain, and so ends with the fewest steps between every two people. The answer is the first
//! person whose row has the least sum.
//!
//! O(n³ + m), for n people and m friendships.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let people: usize = input.read();
    let friendship_count: usize = input.read();
    // No chain has as many steps as there are people, so that number stands for "no chain yet".
    let mut steps = vec![vec![people; people]; people];
    for (person, row) in steps.iter_mut().enumerate() {
        row[person] = 0;
    }
    for _ in 0..friendship_count {
        let one = input.read::<usize>() - 1;
        let other = input.read::<usize>() - 1;
        steps[one][other] = 1;
        steps[other][one] = 1;
    }

    for middle in 0..people {
        for from in 0..people {
            for to in 0..people {
                steps[from][to] = steps[from][to].min(steps[from][middle] + steps[middle][to]);
            }
        }
    }

    let mut winner = 0;
    let mut least = usize::MAX;
    for (person, row) in steps.iter().enumerate() {
        let bacon_number = row.iter().sum();
        if bacon_number < least {
            least = bacon_number;
            winner = person;
        }
    }
    winner + 1
}
