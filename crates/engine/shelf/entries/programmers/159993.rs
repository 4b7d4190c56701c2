//! Breadth-first search from the lever. The way out is a shortest path from the start to the lever,
//! and then one from the lever to the exit. A path is as long both ways, so one search finds both.
//!
//! O(n m), for n rows and m columns.

use crate::toolbox::{arguments, steps_from, Cell, Grid, UNREACHED};

pub fn solution(maps: Vec<String>) -> i64 {
    let maze = Grid::from_values(maps.len(), maps[0].len(), maps.concat().into_bytes());
    let start = find(&maze, b'S');
    let lever = find(&maze, b'L');
    let exit = find(&maze, b'E');

    let is_open = maze.map_values(|letter| letter != b'X');
    let steps = steps_from(&is_open, &[lever]);
    if steps[start] == UNREACHED || steps[exit] == UNREACHED {
        return -1;
    }
    (steps[start] + steps[exit]) as i64
}

fn find(maze: &Grid<u8>, letter: u8) -> Cell {
    maze.cells().find(|&cell| maze[cell] == letter).expect("the maze has each landmark")
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    let mut open_floor = vec!["O".repeat(100); 100];
    open_floor[0].replace_range(..2, "SE");
    open_floor[99].replace_range(99.., "L");

    // Every other row is a wall with a gap, at the right and at the left in turn.
    let mut winding = open_floor.clone();
    for row in (1..99).step_by(2) {
        let wall = "X".repeat(99);
        winding[row] = if row % 4 == 1 { format!("{wall}O") } else { format!("O{wall}") };
    }
    vec![("open-floor", arguments![open_floor]), ("winding", arguments![winding])]
}
