//! Ways to build plates around a known route.

use std::array::from_fn;

use studylog_problem::Dice;

use crate::fast::solve;
use crate::input::{Cube, Maze};
use crate::plain::{neighbours, turn, Spot, ENTRANCE, EXIT};

/// Where a symmetry takes a cell.
pub type Image = fn(Spot) -> Spot;

pub const IN_ORDER: [usize; 5] = [0, 1, 2, 3, 4];

pub fn from_bits(plates: [u32; 5]) -> Maze {
    Maze {
        plates: plates.map(|bits| from_fn(|row| from_fn(|col| bits >> (5 * row + col) & 1 == 1))),
    }
}

pub fn spots() -> impl Iterator<Item = Spot> {
    (0..125).map(|cell| [cell / 25, cell / 5 % 5, cell % 5])
}

pub fn any_spot(dice: &mut Dice) -> Spot {
    from_fn(|_| dice.roll(0..=4))
}

pub fn toggled(mut maze: Maze, [layer, row, col]: Spot) -> Maze {
    maze.plates[layer][row][col] ^= true;
    maze
}

/// The input from which this order and these turns build `solved`.
pub fn unsolve(solved: Maze, order: [usize; 5], turns: [usize; 5]) -> Maze {
    let mut plates = solved.plates;
    for (layer, mut plate) in solved.plates.into_iter().enumerate() {
        (turns[layer]..4).for_each(|_| turn(&mut plate));
        plates[order[layer]] = plate;
    }
    Maze { plates }
}

pub fn scrambled(dice: &mut Dice, maze: Maze) -> Maze {
    let mut order = IN_ORDER;
    dice.shuffle(&mut order);
    unsolve(maze, order, from_fn(|_| dice.roll(0..=3)))
}

/// Also opens the image of each open cell.
pub fn with_image(maze: Maze, image: Image) -> Maze {
    let is_open = |[layer, row, col]: Spot| maze.plates[layer][row][col];
    spots().filter(|&spot| !is_open(spot) && is_open(image(spot))).fold(maze, toggled)
}

pub fn hidden_route(dice: &mut Dice, wanted: impl Fn(&[Spot]) -> bool) -> Maze {
    let maze = bare_route(dice, wanted);
    scrambled(dice, maze)
}

/// A cube that is shut but for one `wanted` route, which no other stacking improves on.
pub fn bare_route(dice: &mut Dice, wanted: impl Fn(&[Spot]) -> bool) -> Maze {
    loop {
        let Some(route) = wander(dice).filter(|route| wanted(route)) else { continue };
        let maze = route.iter().copied().fold(Maze { plates: Cube::default() }, toggled);
        if solve(&maze) == route.len() as i32 - 1 {
            return maze;
        }
    }
}

/// A straight route, with as many other cells open as can be without making a second one. Many
/// cubes then have a route that is not the best.
pub fn among_longer_routes(dice: &mut Dice) -> Maze {
    let route = bare_route(dice, |route| route.len() == 13);
    let (open, mut shut): (Vec<_>, Vec<_>) = spots().partition(|&[l, r, c]| route.plates[l][r][c]);
    let key = dice.pick(&open);
    dice.shuffle(&mut shut);
    let open_one =
        |maze, spot| Some(toggled(maze, spot)).filter(|it| solve(it) != 12).unwrap_or(maze);
    scrambled(dice, toggled(shut.into_iter().fold(toggled(route, key), open_one), key))
}

/// A walk to the exit that never touches itself, and so has no short cut. It may get stuck.
fn wander(dice: &mut Dice) -> Option<Vec<Spot>> {
    let mut route = vec![ENTRANCE];
    while let Some(&spot) = route.last().filter(|&&spot| spot != EXIT) {
        let earlier = &route[..route.len() - 1];
        let is_clear = |&next: &Spot| {
            !earlier.contains(&next) && neighbours(next).all(|near| !earlier.contains(&near))
        };
        let mut ways: Vec<_> = neighbours(spot).filter(is_clear).collect();
        if dice.percent(60) {
            ways.retain(|&next| next > spot);
        }
        if ways.is_empty() {
            return None;
        }
        route.push(dice.pick(&ways));
    }
    Some(route)
}
