// Mistake: a board kept as a number loses its leading zero, so a gap in the first cell is never found.
use std::collections::{HashSet, VecDeque};
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let start: u32 = text.split_whitespace().collect::<String>().parse().unwrap();
    let mut seen = HashSet::new();
    let mut queue = VecDeque::new();
    seen.insert(start);
    queue.push_back((start, 0));
    while let Some((board, steps)) = queue.pop_front() {
        if board == 123456780 {
            println!("{}", steps);
            return;
        }
        let mut cells = board.to_string().into_bytes();
        if let Some(gap) = cells.iter().position(|&c| c == b'0') {
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (r, c) = (gap as i32 / 3 + dr, gap as i32 % 3 + dc);
                if r < 0 || r > 2 || c < 0 || c > 2 {
                    continue;
                }
                let to = (r * 3 + c) as usize;
                cells.swap(gap, to);
                let next = cells.iter().fold(0, |n, &c| n * 10 + (c - b'0') as u32);
                cells.swap(gap, to);
                if seen.insert(next) {
                    queue.push_back((next, steps + 1));
                }
            }
        }
    }
    println!("-1");
}
