//! Flood fill. From each cell that still has food, the food of its whole island is gathered. An
//! emptied cell looks like the sea, so no island is counted twice.
//!
//! O(n m log(n m)), for n rows and m columns, with the sorting of the islands.

use std::mem::take;

use crate::toolbox::{arguments, Cell, Grid};

pub fn solution(maps: Vec<String>) -> Vec<i32> {
    let map = Grid::from_values(maps.len(), maps[0].len(), maps.concat().into_bytes());
    let mut food = map.map_values(food_in);
    let mut stays = Vec::new();
    for cell in food.cells() {
        if food[cell] > 0 {
            stays.push(gather_island(&mut food, cell));
        }
    }
    if stays.is_empty() {
        return vec![-1];
    }
    stays.sort();
    stays
}

fn food_in(letter: u8) -> i32 {
    if letter == b'X' {
        return 0;
    }
    i32::from(letter - b'0')
}

fn gather_island(food: &mut Grid<i32>, start: Cell) -> i32 {
    let mut total = take(&mut food[start]);
    let mut stack = vec![start];
    while let Some(cell) = stack.pop() {
        for next in food.neighbours(cell) {
            if food[next] > 0 {
                total += take(&mut food[next]);
                stack.push(next);
            }
        }
    }
    total
}

pub fn worst_cases() -> Vec<(&'static str, String)> {
    let all_land = vec!["9".repeat(100); 100];
    let all_sea = vec!["X".repeat(100); 100];
    vec![("all-land", arguments![all_land]), ("all-sea", arguments![all_sea])]
}
