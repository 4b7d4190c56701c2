// Mistake: the seen array has 30 layers, but 0 to 30 jumps used need 31.
use std::collections::VecDeque;
use std::io::{self, Read};

const STEPS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    let (k, w, h) = (numbers[0] as usize, numbers[1], numbers[2]);
    let grid = &numbers[3..];
    let mut seen = vec![[false; 30]; grid.len()];
    let mut queue = VecDeque::new();
    seen[0][0] = true;
    queue.push_back((0, 0, 0, 0));
    while let Some((r, c, used, moves)) = queue.pop_front() {
        if r == h - 1 && c == w - 1 {
            println!("{}", moves);
            return;
        }
        for (i, (dr, dc)) in STEPS.iter().chain(JUMPS.iter()).enumerate() {
            let (y, x) = (r + dr, c + dc);
            let u = if i < 4 { used } else { used + 1 };
            if u > k || y < 0 || y >= h || x < 0 || x >= w {
                continue;
            }
            let cell = (y * w + x) as usize;
            if grid[cell] == 0 && !seen[cell][u] {
                seen[cell][u] = true;
                queue.push_back((y, x, u, moves + 1));
            }
        }
    }
    println!("-1");
}
