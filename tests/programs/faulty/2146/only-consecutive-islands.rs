// Mistake: each island is measured only against the one found just before it, not against all others.
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|w| w.parse::<i32>().unwrap());
    let n = numbers.next().unwrap();
    let mut grid: Vec<i32> = numbers.collect();
    let mut islands: Vec<Vec<(i32, i32)>> = Vec::new();
    for start in 0..n * n {
        if grid[start as usize] == 0 {
            continue;
        }
        grid[start as usize] = 0;
        let mut cells = vec![(start / n, start % n)];
        let mut head = 0;
        while head < cells.len() {
            let (r, c) = cells[head];
            head += 1;
            for (y, x) in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
                if y >= 0 && y < n && x >= 0 && x < n && grid[(y * n + x) as usize] == 1 {
                    grid[(y * n + x) as usize] = 0;
                    cells.push((y, x));
                }
            }
        }
        islands.push(cells);
    }
    let mut best = i32::MAX;
    for pair in islands.windows(2) {
        for a in &pair[0] {
            for b in &pair[1] {
                best = best.min((a.0 - b.0).abs() + (a.1 - b.1).abs() - 1);
            }
        }
    }
    println!("{}", best);
}
