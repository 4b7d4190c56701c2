//! The test suite, and ways to make a trip smaller.

use std::ops::RangeInclusive;

use studylog_kit::{Cell, Grid};
use studylog_problem::shapes::{
    diagonal_serpentine, drawn, maze, noise, transposed, with_a_long_way_out,
};
use studylog_problem::shrink::{with_fewer_marks, without_bands, Candidates};
use studylog_problem::{Dice, Suite};

use crate::input::{Trip, MAX_JUMPS, MAX_SIDE};
use crate::plain::KNIGHT;

/// Small maps with the jumps allowed. `#` is a block.
const SKETCHES: &[(&str, usize, &str)] = &[
    ("one-cell", 0, "."),
    ("one-cell-with-jumps", 30, "."),
    ("line", 5, "......"),
    ("line-is-too-thin-to-jump", 5, "..#..."),
    ("jump-over-blocks", 1, ".## ##."),
    ("no-jumps-allowed", 0, ".## ##."),
    ("no-diagonal-step", 3, ".# #."),
    ("jumping-does-not-pay", 30, "... ... ..."),
    ("walk-back-and-forth", 0, "..... ####. ..... .#### ....."),
    ("row-ends-do-not-join", 4, "...... ###### ###### .###.."),
    ("last-move-is-a-jump", 1, "....## ....## ....#."),
];

pub fn suite(suite: &mut Suite<Trip>) {
    let mut both_ways = |name: &str, jumps: usize, blocks: Grid<bool>| {
        suite.add(format!("{name}-transposed"), trip(jumps, transposed(&blocks)));
        suite.add(name, trip(jumps, blocks));
    };
    for &(name, jumps, sketch) in SKETCHES {
        both_ways(name, jumps, drawn(sketch));
    }
    for (down, right) in KNIGHT {
        both_ways(&format!("only-by-jump-{down}-{right}"), 1, only_by((down, right)));
    }
    for needed in [2, 15, 16, 29, 30, 31] {
        for jumps in [needed - 1, needed].into_iter().filter(|&it| it <= MAX_JUMPS) {
            both_ways(&format!("{needed}-fences-{jumps}-jumps"), jumps, fences(needed));
        }
    }
    let n = MAX_SIDE;
    let map = |is_block: &dyn Fn(usize, usize) -> bool| {
        Grid::from_fn(n, n, |(row, col)| is_block(row, col))
    };
    let serpentine = |period: usize| {
        map(&|row, col| {
            row % period != 0 && col != if row % (2 * period) < period { n - 1 } else { 0 }
        })
    };
    both_ways("longest-line", 30, Grid::from_fn(1, n, |_| false));
    both_ways("ribbon", 30, Grid::from_fn(2, n, |_| false));
    both_ways("serpentine-on-foot", 0, serpentine(2));
    both_ways("serpentine-with-jumps", 30, serpentine(2));
    both_ways("serpentine-too-thick-to-jump", 30, serpentine(3));

    let mut dice = Dice::new(1600);
    let near_goal = |row: usize, col: usize, depth: usize| row.min(col) + depth + 1 >= n;
    let largest = [
        ("open-on-foot", 0, map(&|_, _| false)),
        ("open-one-jump", 1, map(&|_, _| false)),
        ("open", 30, map(&|_, _| false)),
        ("solid", 30, map(&|_, _| true)),
        ("sealed-goal", 30, map(&|row, col| near_goal(row, col, 2))),
        ("last-jump-saved", 30, map(&|row, col| near_goal(row, col, 1))),
        ("long-way-out", 30, with_a_long_way_out(map(&|_, _| false))),
        ("every-jump-saved", 30, map(&|_, col| col >= n - 90 && col % 3 == 0)),
        ("longest-walk", 0, diagonal_serpentine(n)),
        ("longest-walk-with-jumps", 30, diagonal_serpentine(n)),
        ("pillars", 30, map(&|row, col| row % 2 == 1 && col % 2 == 1)),
        ("scattered-15", 30, noise(&mut dice, n, n, 15)),
        ("scattered-35", 30, noise(&mut dice, n, n, 35)),
        ("scattered-45", 30, noise(&mut dice, n, n, 45)),
        ("maze", 30, maze(&mut dice, n, n, 1)),
        ("thick-maze", 30, maze(&mut dice, n, n, 2)),
    ];
    for (name, jumps, blocks) in largest {
        suite.add(format!("largest-{name}"), trip(jumps, blocks));
    }

    suite.generate("tiny", 70, |dice| scattered(dice, 1..=7, 0..=3));
    suite.generate("small", 70, |dice| scattered(dice, 6..=16, 1..=6));
    suite.generate("maze", 30, |dice| {
        let (rows, cols, thickness) = (dice.roll(5..=30), dice.roll(5..=30), dice.roll(1..=2));
        trip(dice.roll(0..=6), maze(dice, rows, cols, thickness))
    });
    suite.generate("medium", 12, |dice| scattered(dice, 30..=100, 10..=MAX_JUMPS));
}

pub fn smaller(&Trip { jumps, ref blocks }: &Trip) -> Candidates<'_, Trip> {
    let maps = without_bands(blocks).chain(with_fewer_marks(blocks));
    let fewer_jumps = (0..jumps).map(|fewer| trip(fewer, blocks.clone()));
    Box::new(fewer_jumps.chain(maps.map(move |blocks| trip(jumps, blocks))))
}

/// Opens the start and the goal.
fn trip(jumps: usize, mut blocks: Grid<bool>) -> Trip {
    let goal = blocks.last_cell();
    (blocks[(0, 0)], blocks[goal]) = (false, false);
    Trip { jumps, blocks }
}

fn scattered(dice: &mut Dice, sides: RangeInclusive<usize>, jumps: RangeInclusive<usize>) -> Trip {
    let (rows, cols, percent) = (dice.roll(sides.clone()), dice.roll(sides), dice.roll(20..=65));
    trip(dice.roll(jumps), noise(dice, rows, cols, percent))
}

/// Open ground crossed by fences. A jump is quicker anywhere, but each fence needs one.
fn fences(count: usize) -> Grid<bool> {
    Grid::from_fn(4, 5 * count + 4, |(_, col)| col % 5 == 4)
}

/// Two corridors that only one kind of jump joins: one comes from the start to the middle of the
/// map, and the other leaves from where the jump lands. Each ends pointing along the jump.
fn only_by((down, right): (isize, isize)) -> Grid<bool> {
    let from: Cell = (9, 9);
    let to = (from.0.wrapping_add_signed(down), from.1.wrapping_add_signed(right));
    let corners = match (down, right) {
        (2, _) => [vec![(0, 0), (0, 9), from], vec![to, (18, to.1), (18, 18)]],
        (_, 2) => [vec![(0, 0), (9, 0), from], vec![to, (to.0, 18), (18, 18)]],
        (-2, _) => [vec![(0, 0), (13, 0), (13, 9), from], vec![to, (4, to.1), (4, 18), (18, 18)]],
        _ => [vec![(0, 0), (0, 13), (9, 13), from], vec![to, (to.0, 4), (18, 4), (18, 18)]],
    };
    let is_between =
        |at: usize, one: usize, other: usize| (one.min(other)..=one.max(other)).contains(&at);
    Grid::from_fn(19, 19, |(row, col)| {
        let mut lines = corners.iter().flat_map(|corridor| corridor.windows(2));
        !lines.any(|it| is_between(row, it[0].0, it[1].0) && is_between(col, it[0].1, it[1].1))
    })
}

#[test]
fn the_corridors_are_joined_by_a_jump_and_not_on_foot() {
    for jump in KNIGHT {
        let blocks = only_by(jump);
        let answer = |jumps| crate::plain::solve(&trip(jumps, blocks.clone()));
        assert!(answer(0) == -1 && answer(1) > 0, "{jump:?}");
    }
}
