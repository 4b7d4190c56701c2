//! Breadth-first search over the 10,000 values of the register, which reaches each by the fewest
//! commands. A value remembers only the value and the command that it came from, since copying a
//! whole list of commands at each step would be slow. The list is then read back from the target.
//!
//! O(v) for each test, for v = 10,000 values.

use std::collections::VecDeque;

use crate::toolbox::{lines, Input, Output};

const VALUES: usize = 10_000;

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let start = input.read();
        let target = input.read();
        answers.push(fewest_commands(start, target));
    }
    lines(answers)
}

/// Each command, with what it makes of `value`.
fn moves(value: usize) -> [(char, usize); 4] {
    [
        ('D', value * 2 % VALUES),
        ('S', (value + VALUES - 1) % VALUES),
        ('L', value % 1000 * 10 + value / 1000),
        ('R', value % 10 * 1000 + value / 10),
    ]
}

fn fewest_commands(start: usize, target: usize) -> String {
    let mut came_from = vec![None; VALUES];
    let mut queue = VecDeque::from([start]);
    while let Some(value) = queue.pop_front() {
        if value == target {
            break;
        }
        for (command, next) in moves(value) {
            if next != start && came_from[next].is_none() {
                came_from[next] = Some((command, value));
                queue.push_back(next);
            }
        }
    }

    let mut commands = String::new();
    let mut value = target;
    while let Some((command, previous)) = came_from[value] {
        commands.insert(0, command);
        value = previous;
    }
    commands
}

/// Any shortest list of commands that leads to the target is right.
pub fn check(input: &mut Input, answer: &mut Input, output: &mut Output) -> Result<(), String> {
    let test_count: usize = input.read();
    for test in 1..=test_count {
        let start: usize = input.read();
        let target: usize = input.read();
        let commands = output.word(&format!("the answer to test {test}"))?;

        let mut value = start;
        for letter in commands.chars() {
            match moves(value).into_iter().find(|&(command, _)| command == letter) {
                Some((_, next)) => value = next,
                None => return Err(format!("in test {test}, {letter:?} is not D, S, L or R")),
            }
        }
        if value != target {
            return Err(format!("test {test}'s commands turn {start} into {value}, not {target}"));
        }
        let used = commands.len();
        let fewest = answer.word().len();
        if used != fewest {
            return Err(format!("test {test} uses {used} commands, but can be done in {fewest}"));
        }
    }
    Ok(())
}
