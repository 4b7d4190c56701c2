// Mistake: the distance is a u16, which wraps on long winding paths.
use std::collections::VecDeque;
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let n: usize = words.next().unwrap().parse().unwrap();
    let m: usize = words.next().unwrap().parse().unwrap();
    let grid: Vec<&[u8]> = words.map(|w| w.as_bytes()).collect();
    let mut seen = vec![vec![[false; 2]; m]; n];
    let mut queue = VecDeque::new();
    seen[0][0][0] = true;
    queue.push_back((0usize, 0usize, 0usize, 1u16));
    while let Some((r, c, broken, d)) = queue.pop_front() {
        if r == n - 1 && c == m - 1 {
            println!("{}", d);
            return;
        }
        for &(nr, nc) in &[(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
            if nr >= n || nc >= m {
                continue;
            }
            let nb = broken + (grid[nr][nc] - b'0') as usize;
            if nb < 2 && !seen[nr][nc][nb] {
                seen[nr][nc][nb] = true;
                queue.push_back((nr, nc, nb, d + 1));
            }
        }
    }
    println!("-1");
}
