use std::collections::{HashSet, VecDeque};
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut start = [0u8; 9];
    for (i, word) in text.split_whitespace().enumerate() {
        start[i] = word.parse().unwrap();
    }
    let mut seen = HashSet::new();
    let mut queue = VecDeque::new();
    seen.insert(start);
    queue.push_back((start, 0));
    while let Some((board, moves)) = queue.pop_front() {
        if board == [1, 2, 3, 4, 5, 6, 7, 8, 0] {
            println!("{}", moves);
            return;
        }
        let gap = board.iter().position(|&x| x == 0).unwrap();
        let mut targets = Vec::new();
        if gap >= 3 {
            targets.push(gap - 3);
        }
        if gap < 6 {
            targets.push(gap + 3);
        }
        if gap % 3 > 0 {
            targets.push(gap - 1);
        }
        if gap % 3 < 2 {
            targets.push(gap + 1);
        }
        for to in targets {
            let mut next = board;
            next.swap(gap, to);
            if seen.insert(next) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    println!("-1");
}
