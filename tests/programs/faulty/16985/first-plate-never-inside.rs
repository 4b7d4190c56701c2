// Mistake: the first plate is always kept at an end of the stack; only the other four are reordered.
use std::collections::VecDeque;
use std::io::{self, Read};

type Plate = [[bool; 5]; 5];
const MOVES: [(i32, i32, i32); 6] = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)];

fn rotate(p: &Plate) -> Plate {
    let mut out = [[false; 5]; 5];
    for r in 0..5 {
        for c in 0..5 {
            out[c][4 - r] = p[r][c];
        }
    }
    out
}

fn bfs(cube: &[Plate]) -> Option<i32> {
    if !cube[0][0][0] || !cube[4][4][4] {
        return None;
    }
    let mut seen = [[[false; 5]; 5]; 5];
    let mut queue = VecDeque::new();
    seen[0][0][0] = true;
    queue.push_back((0, 0, 0, 0));
    while let Some((z, r, c, d)) = queue.pop_front() {
        if (z, r, c) == (4, 4, 4) {
            return Some(d);
        }
        for &(dz, dr, dc) in &MOVES {
            let (i, j, k) = ((z + dz) as usize, (r + dr) as usize, (c + dc) as usize);
            if i < 5 && j < 5 && k < 5 && cube[i][j][k] && !seen[i][j][k] {
                seen[i][j][k] = true;
                queue.push_back((z + dz, r + dr, c + dc, d + 1));
            }
        }
    }
    None
}

fn search(cube: &mut Vec<Plate>, z: usize, best: &mut i32) {
    if z == 5 {
        if let Some(d) = bfs(cube) {
            *best = d.min(*best);
        }
        return;
    }
    let end = if z == 0 { 1 } else { 5 };
    for p in z..end {
        cube.swap(z, p);
        for _ in 0..4 {
            cube[z] = rotate(&cube[z]);
            search(cube, z + 1, best);
        }
        cube.swap(z, p);
    }
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut cube = vec![[[false; 5]; 5]; 5];
    for (i, word) in text.split_whitespace().enumerate() {
        cube[i / 25][i / 5 % 5][i % 5] = word == "1";
    }
    let mut best = 1000;
    search(&mut cube, 0, &mut best);
    println!("{}", if best == 1000 { -1 } else { best });
}
