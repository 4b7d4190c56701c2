//! Simulation with a queue. The snake's cells are kept from tail to head: each second adds a head,
//! and drops the tail unless there is an apple. The head moves first, so it crashes even into the
//! cell that the tail is about to leave.
//!
//! O(n² + t), for a game of t seconds.

use std::collections::VecDeque;

use crate::toolbox::{Grid, Input};

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Empty,
    Apple,
    Snake,
}

pub fn solve(input: &mut Input) -> u32 {
    let size = input.read();
    let mut board = Grid::from_fn(size, size, |_| Square::Empty);
    let apple_count: usize = input.read();
    for _ in 0..apple_count {
        let row: usize = input.read();
        let col: usize = input.read();
        board[(row - 1, col - 1)] = Square::Apple;
    }
    let turn_count: usize = input.read();
    let mut turns: VecDeque<(u32, char)> = VecDeque::new();
    for _ in 0..turn_count {
        turns.push_back((input.read(), input.read()));
    }

    let mut head = (0, 0);
    let mut snake = VecDeque::from([head]);
    board[head] = Square::Snake;
    let (mut down, mut right) = (0, 1);
    let mut seconds = 0;
    loop {
        seconds += 1;
        match board.reachable(head, &[(down, right)]).next() {
            Some(ahead) if board[ahead] != Square::Snake => head = ahead,
            _ => return seconds,
        }
        if board[head] == Square::Empty {
            board[snake[0]] = Square::Empty;
            snake.pop_front();
        }
        board[head] = Square::Snake;
        snake.push_back(head);

        match turns.front() {
            Some(&(time, 'L')) if time == seconds => (down, right) = (-right, down),
            Some(&(time, 'D')) if time == seconds => (down, right) = (right, -down),
            _ => continue,
        }
        turns.pop_front();
    }
}

/// Random turns drive the snake into a wall long before it can meet itself.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    // The snake eats the apples along the top row, and then circles a square of four cells.
    let circling = |apple_count: usize| {
        let mut text = format!("10\n{apple_count}\n");
        for apple in 0..apple_count {
            text += &format!("1 {}\n", apple + 2);
        }
        text + "4\n5 D\n6 D\n7 D\n8 D\n"
    };
    // The snake goes round the edge 25 times, and would bite itself if eaten apples came back.
    let mut laps = String::from("100\n99\n");
    for col in 2..=100 {
        laps += &format!("1 {col}\n");
    }
    laps += "100\n";
    for turn in 1..=100 {
        laps += &format!("{} D\n", 99 * turn);
    }
    vec![
        ("just-misses-its-tail", circling(2)),
        ("bites-its-tail", circling(3)),
        ("bites-its-body", circling(4)),
        ("turns-left-into-itself", "9\n3\n1 2\n1 3\n2 3\n4\n2 D\n5 L\n6 L\n7 L\n".to_string()),
        ("many-laps", laps),
    ]
}
