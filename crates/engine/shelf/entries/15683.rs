//! Exhaustive search with bit masks. The office has at most 64 cells, so a set of cells fits in one
//! integer. Cameras do not block each other, so what a camera sees in each of its four turns can be
//! worked out beforehand. Then every combination of turns is tried.
//!
//! O(4^k), for k cameras.

use crate::toolbox::{Cell, Grid, Input};

const EMPTY: usize = 0;
const WALL: usize = 6;
const CLOCKWISE: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// The directions that each of the five kinds of camera looks in, before it is turned.
const LENSES: [&[usize]; 5] = [&[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

pub fn solve(input: &mut Input) -> u32 {
    let rows = input.read();
    let cols = input.read();
    let office: Grid<usize> = input.grid(rows, cols);

    let mut blind = 0;
    let mut cameras = Vec::new();
    for cell in office.cells() {
        match office[cell] {
            EMPTY => blind |= bit_of(cell),
            WALL => {}
            kind => cameras.push(views(&office, cell, LENSES[kind - 1])),
        }
    }
    fewest_blind(&cameras, blind)
}

fn bit_of((row, col): Cell) -> u64 {
    1 << (row * 8 + col)
}

/// The cells that a camera sees, in each of its four turns.
fn views(office: &Grid<usize>, camera: Cell, lenses: &[usize]) -> [u64; 4] {
    let mut views = [0; 4];
    for (turn, view) in views.iter_mut().enumerate() {
        for lens in lenses {
            let step = [CLOCKWISE[(lens + turn) % 4]];
            let mut cell = camera;
            while let Some(next) = office.reachable(cell, &step).next() {
                if office[next] == WALL {
                    break;
                }
                *view |= bit_of(next);
                cell = next;
            }
        }
    }
    views
}

fn fewest_blind(cameras: &[[u64; 4]], blind: u64) -> u32 {
    let Some((views, other_cameras)) = cameras.split_first() else {
        return blind.count_ones();
    };
    let mut fewest = u32::MAX;
    for view in views {
        fewest = fewest.min(fewest_blind(other_cameras, blind & !view));
    }
    fewest
}

/// Eight cameras in a roomy office give the most combinations, and defeat turning each greedily.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let kinds_of_camera: [(&str, [u8; 8]); 5] = [
        ("eight-straight-cameras", [1; 8]),
        ("eight-two-way-cameras", [2; 8]),
        ("eight-corner-cameras", [3; 8]),
        ("eight-three-way-cameras", [4; 8]),
        ("every-kind-of-camera", [1, 2, 3, 4, 5, 3, 2, 1]),
    ];
    let places = [(0, 2), (1, 5), (2, 2), (3, 6), (4, 1), (4, 4), (6, 5), (7, 1)];
    let mut cases = Vec::new();
    for (name, kinds) in kinds_of_camera {
        let mut office = Grid::from_values(8, 8, vec![EMPTY as u8; 64]);
        for wall in [(1, 3), (3, 4), (5, 1), (6, 6)] {
            office[wall] = WALL as u8;
        }
        for (place, kind) in places.into_iter().zip(kinds) {
            office[place] = kind;
        }
        cases.push((name, format!("8 8\n{}", office.to_digits(" "))));
    }
    cases
}
