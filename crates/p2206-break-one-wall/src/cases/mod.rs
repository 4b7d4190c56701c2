//! The test suite, and ways to make a map smaller.

mod shapes;

use studylog_kit::Grid;
use studylog_problem::shapes::{
    diagonal_serpentine, drawn, maze, noise, transposed, with_a_long_way_out,
};
use studylog_problem::shrink::{with_fewer_marks, without_bands, Candidates};
use studylog_problem::{Dice, Suite};

use crate::input::{Map, MAX_SIDE};
use shapes::*;

/// Small maps, each with one way through or one near miss. `#` is a wall.
const SKETCHES: &[(&str, &str)] = &[
    ("one-cell", "."),
    ("two-cells", ".."),
    ("one-wall-in-line", ".#."),
    ("two-walls-in-line", ".##."),
    ("two-walls-apart", ".#.#."),
    ("open-square", ".. .."),
    ("break-beside-both-ends", ".# #."),
    ("break-first", ".#.. ###. ###."),
    ("break-last", "...# ##.# ##.# ###. "),
    ("no-break-needed", "... ##. ... .## ..."),
    ("break-gains-nothing", "... .#. ..."),
    ("break-round-a-corner", "..## ##.# ##.."),
    ("break-going-back", ".... ###. ###. .#.. .### .### ...."),
    ("break-only-backwards", "..... ####. ####. ..#.. .#### .#### ....."),
    ("must-go-back", "..... ####. ####. ..... .#### .#### ....."),
    ("row-end-is-no-door", ".... #### #### .... "),
    ("row-ends-do-not-join", "..... .#### ##### ####."),
    ("diagonal-is-no-step", ".### ##.# ###."),
    ("goal-behind-two", ".... ...# ..## .##."),
    ("start-behind-two", ".##. ##.. #... ...."),
    ("early-break-is-a-trap", ".#... .#.#. ...#. ##### ####."),
    ("second-break-is-better", ".#... .#.#. .#.#. ...#. "),
    ("late-break-is-better", "....... ######. ....... .###### ...#... ##.#.#. ##...#."),
];

pub fn suite(suite: &mut Suite<Map>) {
    let mut both_ways = |name: &str, walls: Grid<bool>| {
        suite.add(format!("{name}-transposed"), map(transposed(&walls)));
        suite.add(name, map(walls));
    };
    for (name, sketch) in SKETCHES {
        both_ways(name, drawn(sketch));
    }
    for side in [12, 40] {
        both_ways(&format!("serpentine-{side}"), serpentine(side, 2));
        both_ways(&format!("thin-serpentine-{side}"), serpentine(side, 1));
        both_ways(&format!("late-break-{side}"), fenced_goal(serpentine(side, 2), 1));
    }
    let n = MAX_SIDE;
    both_ways("longest-row", open(1, n));
    both_ways("longest-row-one-wall", Grid::from_fn(1, n, |(_, col)| col == n - 2));
    both_ways("longest-row-two-walls", Grid::from_fn(1, n, |(_, col)| col % 600 == 1));
    both_ways("ribbon", Grid::from_fn(3, n, |(row, col)| col % 2 == 1 && row != (col + 1) % 4));
    both_ways("serpentine", serpentine(n, 2));

    let mut dice = Dice::new(2206);
    let largest = [
        ("open", open(n, n)),
        ("solid", Grid::from_fn(n, n, |_| true)),
        ("sealed-goal", fenced_goal(open(n, n), 2)),
        ("fenced-goal", fenced_goal(open(n, n), 1)),
        ("pillars-sealed-goal", fenced_goal(pillars(n), 2)),
        ("pillars-long-way-out", with_a_long_way_out(pillars(n))),
        ("thin-serpentine", serpentine(n, 1)),
        ("thin-serpentine-sealed-goal", fenced_goal(serpentine(n, 1), 2)),
        ("longest-walk", diagonal_serpentine(n)),
        ("entered-backwards", entered_backwards(n)),
        ("widest-frontier", h_tree(n)),
        ("maze", maze(&mut dice, n, n, 2)),
        ("thin-maze", maze(&mut dice, n, n, 1)),
        ("scattered-30", with_clear_ends(noise(&mut dice, n, n, 30))),
        ("scattered-38", with_clear_ends(noise(&mut dice, n, n, 38))),
        ("scattered-sealed-goal", fenced_goal(with_clear_ends(noise(&mut dice, n, n, 20)), 2)),
    ];
    for (name, walls) in largest {
        suite.add(format!("largest-{name}"), map(walls));
    }

    suite.generate("tiny", 60, |dice| scattered(dice, 1, 6));
    suite.generate("small", 40, |dice| scattered(dice, 5, 14));
    suite.generate("maze", 40, |dice| {
        let (rows, cols, thickness) = (dice.roll(4..=24), dice.roll(4..=24), dice.roll(1..=2));
        let mut walls = maze(dice, rows, cols, thickness);
        for _ in 0..dice.roll(0..=6) {
            walls[(dice.roll(0..=rows - 1), dice.roll(0..=cols - 1))] ^= true;
        }
        map(walls)
    });
    suite.generate("medium", 8, |dice| scattered(dice, 50, 300));
}

pub fn smaller(Map { walls }: &Map) -> Candidates<'_, Map> {
    Box::new(without_bands(walls).chain(with_fewer_marks(walls)).map(map))
}

/// Opens the start and the goal.
fn map(mut walls: Grid<bool>) -> Map {
    for end in [(0, 0), walls.last_cell()] {
        walls[end] = false;
    }
    Map { walls }
}

/// Walls near the density at which the way through closes.
fn scattered(dice: &mut Dice, least: usize, most: usize) -> Map {
    let (rows, cols) = (dice.roll(least..=most), dice.roll(least..=most));
    let percent = dice.roll(25..=50);
    map(with_clear_ends(noise(dice, rows, cols, percent)))
}
