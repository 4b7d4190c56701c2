//! The promise and the cases of a problem whose solution is in its chapter's crate.
//!
//! A random map has hardly ever a route, and a smooth slope has too many. So the maps are built.

use std::cmp::Reverse;

use crate::toolbox::{lines, spaced, Dice, Grid, Input};

const MOST_ROUTES: u64 = 1_000_000_000;
const TOP: usize = 10_000;

pub fn promise(input: &mut Input) -> Result<(), String> {
    let rows = input.read();
    let cols = input.read();
    if has_too_many_routes(&input.grid(rows, cols)) {
        return Err("there are more than 10^9 routes".to_owned());
    }
    Ok(())
}

/// The counts saturate, since an illegal map can have more routes than any integer holds.
fn has_too_many_routes(heights: &Grid<usize>) -> bool {
    let mut from_the_top = Vec::from_iter(heights.cells());
    from_the_top.sort_by_key(|&cell| Reverse(heights[cell]));
    let mut routes_to = heights.same_size(0_u64);
    routes_to[(0, 0)] = 1;
    for cell in from_the_top {
        for next in heights.neighbours(cell).filter(|&next| heights[next] < heights[cell]) {
            routes_to[next] = routes_to[next].saturating_add(routes_to[cell]);
        }
    }
    routes_to[heights.last_cell()] > MOST_ROUTES
}

pub fn generate(dice: &mut Dice) -> String {
    let rows = dice.size(1..=500);
    let cols = dice.size(1..=500);
    let trail = random_trail(dice, rows, cols);
    let mut heights = match dice.roll(1..=5) {
        1 => Grid::from_fn(rows, cols, |_| dice.roll(1..=5)),
        2 | 3 => rough_slope(dice, &trail),
        _ => winding_valleys(dice, rows, cols),
    };
    // No route enters a peak, so each new peak takes some routes away.
    while has_too_many_routes(&heights) {
        for cell in trail.cells() {
            if !trail[cell] && dice.percent(20) {
                heights[cell] = TOP;
            }
        }
    }
    let map = lines(heights.cell_values().chunks(cols).map(spaced));
    format!("{rows} {cols}\n{map}\n")
}

/// Marks a way to the goal that goes only down and right. On a large map, chance would leave none.
fn random_trail(dice: &mut Dice, rows: usize, cols: usize) -> Grid<bool> {
    let mut moves = [vec![(1, 0); rows - 1], vec![(0, 1); cols - 1]].concat();
    dice.shuffle(&mut moves);
    let mut trail = Grid::from_fn(rows, cols, |cell| cell == (0, 0));
    let mut cell = (0, 0);
    for (down, right) in moves {
        cell = (cell.0 + down, cell.1 + right);
        trail[cell] = true;
    }
    trail
}

/// The slope is smooth along the trail.
fn rough_slope(dice: &mut Dice, trail: &Grid<bool>) -> Grid<usize> {
    let (rows, cols) = (trail.rows(), trail.cols());
    let roughness = dice.roll(0..=7);
    Grid::from_fn(rows, cols, |(row, col)| {
        let steps_to_goal = (rows - 1 - row) + (cols - 1 - col);
        let bump = if trail[(row, col)] { 0 } else { dice.roll(0..=roughness) };
        1 + 3 * steps_to_goal + bump
    })
}

/// The ground falls along a random depth-first walk, so that routes also lead up and to the left.
fn winding_valleys(dice: &mut Dice, rows: usize, cols: usize) -> Grid<usize> {
    let mut heights = Grid::from_fn(rows, cols, |_| None);
    let mut todo = vec![((0, 0), TOP.min(rows * cols))];
    while let Some((cell, height)) = todo.pop() {
        if heights[cell].is_some() {
            continue;
        }
        heights[cell] = Some(height);
        let mut neighbours = Vec::from_iter(heights.neighbours(cell));
        dice.shuffle(&mut neighbours);
        let lower = height.max(2) - 1;
        todo.extend(neighbours.into_iter().map(|next| (next, lower)));
    }
    heights.map_values(|height| height.expect("the walk reaches every cell"))
}
