//! Dijkstra's algorithm on the grid, where a step costs what is lost in the cell that it enters.
//! The cheapest way may have to go up or left, so a table that is filled row by row is not enough.
//! The loss in the first cell counts too.
//!
//! O(n² log n) for each cave.

use crate::toolbox::{dijkstra, lines, Grid, Input};

pub fn solve(input: &mut Input) -> String {
    let mut answers = Vec::new();
    loop {
        let size = input.read();
        if size == 0 {
            return lines(answers);
        }
        let cave = input.grid(size, size);
        answers.push(format!("Problem {}: {}", answers.len() + 1, least_loss(&cave)));
    }
}

fn least_loss(cave: &Grid<u64>) -> u64 {
    // The cells are numbered in reading order, to make them the vertices of a graph.
    let vertex = |(row, col)| row * cave.cols() + col;
    let mut edges_from = vec![Vec::new(); cave.rows() * cave.cols()];
    for cell in cave.cells() {
        for next in cave.neighbours(cell) {
            edges_from[vertex(cell)].push((vertex(next), cave[next]));
        }
    }
    let loss = dijkstra(&edges_from, 0);
    cave[(0, 0)] + loss[vertex(cave.last_cell())]
}
