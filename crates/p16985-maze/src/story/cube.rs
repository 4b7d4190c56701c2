//! One cube of a run: how to find its events, and how to draw it.

use studylog_kit::Grid;
use studylog_testkit::picture::{Look, Panel};
use studylog_testkit::trace::capture_only;

use super::Event;
use crate::input::{Cube, Maze, Plate};

pub type Spot = [i32; 3];
pub const ENTRANCE: Spot = [0, 0, 0];
pub const EXIT: Spot = [4, 4, 4];

/// An order of the plates, and the turns of each layer.
pub type Choice = ([usize; 5], [usize; 5]);

/// The first cube in which a program finds its answer.
pub fn winning_choice(maze: &Maze, solve: fn(&Maze) -> i32) -> Choice {
    let keep = |event: &Event| matches!(event, Event::Chose(..) | Event::Escaped(_));
    let (answer, events) = capture_only(keep, || solve(maze));
    let winner = events.windows(2).find_map(|pair| match *pair {
        [Event::Chose(order, turns), Event::Escaped(moves)] if moves == answer => {
            Some((order, turns))
        }
        _ => None,
    });
    winner.expect("a cube with a route")
}

/// What a program did in one cube.
#[derive(Default)]
pub struct Work {
    /// The answer over all the cubes.
    pub answer: i32,
    /// The plate that is being turned, after each row that is written.
    pub rows: Vec<Plate>,
    /// The search's steps, each with the distance at which it arrives.
    pub steps: Vec<(Spot, Spot, i32)>,
}

impl Work {
    pub fn of(maze: &Maze, choice: Choice, solve: fn(&Maze) -> i32) -> Work {
        let mut is_chosen = false;
        let keep = move |event: &Event| {
            if let Event::Chose(order, turns) = *event {
                is_chosen = (order, turns) == choice;
            }
            is_chosen
        };
        let (answer, events) = capture_only(keep, || solve(maze));
        let mut work = Work { answer, ..Work::default() };
        for event in events {
            match event {
                Event::TurnedRow(plate) => work.rows.push(plate),
                Event::Reached(from, to, moves) => work.steps.push((from, to, moves)),
                _ => {}
            }
        }
        work
    }

    /// From the entrance to the exit, or nothing if the exit was not reached.
    pub fn route(&self) -> Vec<Spot> {
        let steps: Vec<_> = self.steps.iter().map(|&(from, to, _)| (from, to)).collect();
        let route = studylog_testkit::trace::route(&steps, EXIT);
        if route[0] == ENTRANCE {
            route
        } else {
            Vec::new()
        }
    }
}

pub struct Scene {
    pub cube: Cube,
    /// What the cube should be.
    pub right: Cube,
    /// Each spot with its distance.
    pub reached: Vec<(Spot, i32)>,
    pub route: Vec<Spot>,
}

impl Scene {
    pub fn of(cube: Cube) -> Scene {
        Scene { cube, right: cube, reached: Vec::new(), route: Vec::new() }
    }

    pub fn wrong_cells(&self) -> usize {
        let cells = self.cube.as_flattened().as_flattened().iter();
        let right = self.right.as_flattened().as_flattened();
        cells.zip(right).filter(|(one, other)| one != other).count()
    }

    pub fn panel(&self, title: impl std::fmt::Display, layer: usize) -> Panel {
        Panel::new(title, 32, &Grid::from_fn(5, 5, |(row, col)| self.cell(layer, row, col)))
    }

    fn cell(&self, layer: usize, row: usize, col: usize) -> String {
        let spot = [layer, row, col].map(|place| place as i32);
        let is_open = self.cube[layer][row][col];
        let is_wrong = is_open != self.right[layer][row][col];
        let distance = self.reached.iter().find(|&&(at, _)| at == spot).map(|&(_, moves)| moves);
        let text = match distance {
            _ if spot == ENTRANCE => "S".to_owned(),
            _ if spot == EXIT => "E".to_owned(),
            Some(moves) => moves.to_string(),
            None if is_wrong && is_open => "+".to_owned(),
            None => String::new(),
        };
        let look = match distance {
            _ if is_wrong => Look::Wrong,
            _ if self.route.contains(&spot) => Look::Route,
            Some(_) => Look::Seen,
            None if is_open => Look::Empty,
            None => Look::Solid,
        };
        look.with(text)
    }
}
