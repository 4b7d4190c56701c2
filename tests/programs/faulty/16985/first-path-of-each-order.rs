// Mistake: for each order of plates, the first set of turns that has any path is taken as that order's best.
use std::collections::VecDeque;
use std::io::{self, Read};

type Plate = [[bool; 5]; 5];

const MOVES: [(i32, i32, i32); 6] = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)];

fn turned(plate: &Plate) -> Plate {
    let mut out = [[false; 5]; 5];
    for y in 0..5 {
        for x in 0..5 {
            out[y][x] = plate[4 - x][y];
        }
    }
    out
}

fn walk(mut cube: [Plate; 5]) -> Option<i32> {
    if !cube[0][0][0] || !cube[4][4][4] {
        return None;
    }
    let mut queue = VecDeque::new();
    queue.push_back((0, 0, 0, 0));
    cube[0][0][0] = false;
    while let Some((z, y, x, moves)) = queue.pop_front() {
        if (z, y, x) == (4, 4, 4) {
            return Some(moves);
        }
        for (dz, dy, dx) in MOVES {
            let (a, b, c) = (z + dz, y + dy, x + dx);
            if a.min(b).min(c) >= 0 && a.max(b).max(c) < 5 && cube[a as usize][b as usize][c as usize] {
                cube[a as usize][b as usize][c as usize] = false;
                queue.push_back((a, b, c, moves + 1));
            }
        }
    }
    None
}

fn turn(cube: &mut [Plate; 5], level: usize) -> Option<i32> {
    if level == 5 {
        return walk(*cube);
    }
    for _ in 0..4 {
        if let Some(moves) = turn(cube, level + 1) {
            return Some(moves);
        }
        cube[level] = turned(&cube[level]);
    }
    None
}

fn order(mut cube: [Plate; 5], level: usize) -> Option<i32> {
    if level == 5 {
        return turn(&mut cube, 0);
    }
    (level..5)
        .filter_map(|p| {
            let mut next = cube;
            next.swap(level, p);
            order(next, level + 1)
        })
        .min()
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut cube = [[[false; 5]; 5]; 5];
    for (i, word) in text.split_whitespace().enumerate() {
        cube[i / 25][i / 5 % 5][i % 5] = word == "1";
    }
    println!("{}", order(cube, 0).unwrap_or(-1));
}
