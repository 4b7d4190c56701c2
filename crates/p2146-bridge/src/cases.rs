//! The test suite, and ways to make a map smaller.

use studylog_kit::{Cell, Grid};
use studylog_problem::shapes::{drawn, maze, noise, transposed};
use studylog_problem::shrink::{cut, spans, with_fewer_marks, Candidates};
use studylog_problem::{Dice, Suite};

use crate::input::{has_two_islands, Map, MAX_SIDE};

/// Small maps, each tried in all eight turns and flips. `#` is land.
const SKETCHES: &[(&str, &str)] = &[
    ("corners-touch", "#. .#"),
    ("along-an-edge", "#.# ... ..."),
    ("round-a-corner", "#.. ... ..#"),
    ("knight-apart", "#.. ..# ..."),
    ("row-ends-do-not-join", ".... ...# #... ...."),
    ("bay-is-no-bridge", "#.#.. ###.. ..... ..... ....#"),
    ("hook", "###... ..#... #.#... ###... ...... .....#"),
    ("island-in-a-lake", "####### #.....# #.....# #..#..# #.....# #.....# #######"),
    ("best-pair-is-last", "#...#. ...... ...... ...... ...... ..#..#"),
    ("diagonal-chain", "#.... .#... ..... ..... ....#"),
];

pub fn suite(suite: &mut Suite<Map>) {
    for (name, sketch) in SKETCHES {
        let mut land = drawn(sketch);
        for view in 1..=8 {
            suite.add(format!("{name}-{view}"), Map { land: land.clone() });
            land = if view % 2 == 0 { transposed(&land) } else { upside_down(&land) };
        }
    }
    // Just over 100, 256, 1,024 and 2,500 islands, then the most there can be.
    for side in [15, 23, 46, 73, MAX_SIDE] {
        suite.add(format!("checkerboard-{side}"), checkerboard(side));
    }
    let (n, last) = (MAX_SIDE, MAX_SIDE - 1);
    let mut add = |name: &str, is_land: &dyn Fn(usize, usize) -> bool| {
        suite.add(name, Map { land: Grid::from_fn(n, n, |(row, col)| is_land(row, col)) });
    };
    add("longest-bridge", &|row, col| row + col == 0 || row + col == 2 * last);
    add("longest-bridge-other-way", &|row, col| row.abs_diff(col) == last);
    add("top-and-bottom", &|row, _| row % last == 0);
    add("left-and-right", &|_, col| col % last == 0);
    add("two-triangles", &|row, col| !(60..=138).contains(&(row + col)));
    add("most-land", &|row, col| row + col != 2 * last - 1);
    add("two-halves", &|row, _| row != n / 2);
    add("stripes", &|_, col| col % 3 == 0);
    add("rings", &|row, col| row.min(col).min(last - row.max(col)) % 4 == 0);
    add("longest-coasts", &|row, col| {
        let (from_left, from_right) = (row % 6 == 0 && col < n - 3, row % 6 == 3 && col > 2);
        col % last == 0 || from_left || from_right
    });
    add("snake-island", &|row, col| {
        let turn = if row % 4 == 1 { last } else { 0 };
        row < n - 5 && (row % 2 == 0 || col == turn) || row + col == 2 * last
    });
    add("dots-2", &|row, col| row % 2 == 0 && col % 2 == 0);
    add("dots-3", &|row, col| row % 3 == 0 && col % 3 == 0);
    add("dots-11", &|row, col| row % 11 == 0 && col % 11 == 0);
    add("dominoes", &|row, col| row % 2 == 0 && col % 3 < 2);
    add("dots-then-the-best-pair", &|row, col| {
        row % 3 == 0 && col % 3 == 0 && row < n - 3 || row == last && (col == last || col == n - 3)
    });
    for number in [101, 129, 257, 513] {
        suite.add(format!("best-pair-is-1-and-{number}"), best_pair_is_first_and(number));
    }

    suite.generate("tiny", 50, |dice| scattered(dice, 2, 6, 10..=50));
    suite.generate("few-islands", 70, |dice| scattered(dice, 6, 20, 1..=5));
    suite.generate("blobs", 30, |dice| {
        let side = dice.roll(10..=n);
        blobs(dice, side)
    });
    suite.generate("winding-island", 6, |dice| {
        let side = dice.roll(12..=n);
        let walls = maze(dice, side - 4, side - 4, 1);
        let is_land = |cell: Cell| cell.0.max(cell.1) < side - 4 && !walls[cell];
        Map { land: Grid::from_fn(side, side, |cell| is_land(cell) || cell == (side - 1, 0)) }
    });
    suite.generate("large", 8, |dice| scattered(dice, 60, n, 1..=60));
}

pub fn smaller(Map { land }: &Map) -> Candidates<'_, Map> {
    let side = land.rows();
    // The map must stay square: as many columns go as rows, from either end or the same place.
    let squares = spans(side).flat_map(move |rows| {
        let mut cols = vec![rows.clone(), side - rows.len()..side, 0..rows.len()];
        cols.dedup();
        cols.into_iter().map(move |cols| cut(land, rows.clone(), cols))
    });
    Box::new(squares.chain(with_fewer_marks(land)).map(|land| Map { land }))
}

pub fn checkerboard(side: usize) -> Map {
    Map { land: Grid::from_fn(side, side, |(row, col)| (row + col) % 2 == 0) }
}

fn upside_down(land: &Grid<bool>) -> Grid<bool> {
    Grid::from_fn(land.rows(), land.cols(), |(row, col)| land[(land.rows() - 1 - row, col)])
}

/// The first island in reading order runs down the left edge. Only the last is one cell from it,
/// so a label that wraps round or is dropped loses the best bridge.
fn best_pair_is_first_and(number: usize) -> Map {
    let mut land = Grid::from_fn(MAX_SIDE, MAX_SIDE, |(_, col)| col == 0);
    let dots = land.cells().filter(|&(row, col)| row % 3 == 0 && col % 3 == 0 && col > 0);
    dots.take(number - 2).for_each(|cell| land[cell] = true);
    land[(MAX_SIDE - 1, 2)] = true;
    Map { land }
}

fn with_two_islands(mut make: impl FnMut() -> Grid<bool>) -> Map {
    loop {
        let land = make();
        if has_two_islands(&land) {
            return Map { land };
        }
    }
}

fn scattered(
    dice: &mut Dice,
    least: usize,
    most: usize,
    percents: std::ops::RangeInclusive<usize>,
) -> Map {
    with_two_islands(|| {
        let (side, percent) = (dice.roll(least..=most), dice.roll(percents.clone()));
        noise(dice, side, side, percent)
    })
}

/// A few ragged islands, each the trail of a random walk.
fn blobs(dice: &mut Dice, side: usize) -> Map {
    with_two_islands(|| {
        let mut land = Grid::from_fn(side, side, |_| false);
        for _ in 0..dice.roll(2..=6) {
            let mut cell = (dice.roll(0..=side - 1), dice.roll(0..=side - 1));
            for _ in 0..dice.roll(1..=side * side / 12) {
                land[cell] = true;
                cell = dice.pick(&land.neighbours(cell).collect::<Vec<_>>());
            }
        }
        land
    })
}
