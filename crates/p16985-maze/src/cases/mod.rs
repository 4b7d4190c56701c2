//! The test suite, and ways to make the plates simpler.
//!
//! Random plates nearly always give 12 or -1, so most cases hide one known route instead.

mod plates;

use std::array::from_fn;

use studylog_kit::{next_permutation, Grid};
use studylog_problem::shrink::{with_fewer_marks, Candidates};
use studylog_problem::{Dice, Suite};

use crate::fast::solve;
use crate::input::Maze;
use crate::plain::{Spot, ENTRANCE, EXIT};
pub use plates::*;

/// Only this cube, and the same cube upside down, has a route. Bit `5 × row + column` is open.
pub const ONE_WAY: [u32; 5] = [7, 270724, 262144, 786432, 17301504];

/// Found by hill climbing on the answer.
const LONG_ROUTES: [[u32; 5]; 2] = [
    [21184756, 19316875, 6998130, 14963866, 19289673],
    [8443061, 25405078, 3842619, 2655381, 11579508],
];

/// Found by hill climbing: wherever an order of plates has a straight route, hundreds of other
/// turns of that order have a longer one. Settling for an order's first route gives too much.
const BEST_TURNS_ARE_RARE: [[u32; 5]; 2] = [
    [24931517, 23783334, 6313252, 15570856, 17617981],
    [30974651, 12960420, 11311786, 15503150, 22713324],
];

const FULL: u32 = (1 << 25) - 1;

pub fn suite(suite: &mut Suite<Maze>) {
    let mut dice = Dice::new(16985);
    let one_way = from_bits(ONE_WAY);
    suite.add("all-shut", from_bits([0; 5]));
    for turns in 0..4 {
        suite.add(
            format!("every-plate-needs-{turns}-turns"),
            unsolve(one_way, IN_ORDER, [turns; 5]),
        );
    }
    // An order and its reverse win together, so half of the orders cover them all.
    let mut order = IN_ORDER;
    while next_permutation(&mut order) {
        if order[0] < order[4] {
            let name = order.map(|plate| plate.to_string()).concat();
            let turns = from_fn(|_| dice.roll(0..=3));
            suite.add(format!("only-order-{name}"), unsolve(one_way, order, turns));
        }
    }
    for layer in 0..5 {
        let mut flipped = one_way;
        flipped.plates[layer].reverse();
        suite.add(format!("plate-{layer}-would-need-a-flip"), flipped);
    }
    for (name, spot) in [("entrance", ENTRANCE), ("exit", EXIT)] {
        suite.add(format!("{name}-shut"), toggled(one_way, spot));
    }
    for (axis, name) in ["up-a-layer", "up-a-row", "left"].into_iter().enumerate() {
        let goes_back = |route: &[Spot]| route.windows(2).any(|step| step[1][axis] < step[0][axis]);
        for number in 1..=3 {
            suite.add(format!("must-go-{name}-{number}"), hidden_route(&mut dice, goes_back));
        }
    }
    suite.add("long-route", from_bits(LONG_ROUTES[1]));
    suite.add("no-corners", from_bits([FULL & !0x110_0011; 5]));
    suite.add("centre-only-in-the-middle", from_bits([FULL, FULL, 1 << 12, FULL, FULL]));
    suite.add("one-corner-each", from_bits([1; 5]));
    suite.add("all-open", from_bits([FULL; 5]));
    suite.add("one-plate-shut", from_bits([FULL, FULL, FULL, FULL, 0]));
    suite.add("dense-but-one-shut", from_bits([FULL ^ 2, FULL ^ 4, FULL ^ 128, FULL ^ 256, 0]));
    suite.add(
        "no-route-hard-to-prune",
        from_bits([24663067, 24407187, 24855993, 20532915, 26448723]),
    );
    suite.add(
        "no-route-slow-to-rule-out",
        from_bits([28462485, 22472891, 28454613, 22439067, 7499061]),
    );

    suite.generate("hidden-route", 10, |dice| hidden_route(dice, |_| true));
    suite.generate("winding-route", 10, |dice| hidden_route(dice, |route| route.len() == 15));
    suite.generate("climbed", 10, |dice| {
        let start = hidden_route(dice, |_| true);
        dice.climb(start, 300, |&maze, dice| toggled(maze, any_spot(dice)), solve)
    });
    // A program may skip the turns, or the orders, that it takes for repeats.
    let images: [(&str, Image); 4] = [
        ("half-turn-symmetric", |[layer, row, col]| [layer, 4 - row, 4 - col]),
        ("mirror-symmetric", |[layer, row, col]| [layer, row, 4 - col]),
        ("diagonal-symmetric", |[layer, row, col]| [layer, col, row]),
        ("twin-plates", |[layer, row, col]| [[0, 3, 2, 1, 4][layer], row, col]),
    ];
    for (name, image) in images {
        suite.generate(name, 5, |dice| {
            let maze = with_image(bare_route(dice, |_| true), image);
            scrambled(dice, maze)
        });
    }
    suite.generate("among-longer-routes", 12, among_longer_routes);
    suite.generate("best-turns-are-rare", 4, |dice| {
        let maze = from_bits(dice.pick(&BEST_TURNS_ARE_RARE));
        scrambled(dice, maze)
    });
    suite.generate("near-miss", 16, |dice| {
        let maze = hidden_route(dice, |_| true);
        let open: Vec<_> = spots().filter(|&[l, r, c]| maze.plates[l][r][c]).collect();
        toggled(maze, dice.pick(&open))
    });
    suite.generate("long-route-changed", 16, |dice| {
        let long = from_bits(dice.pick(&LONG_ROUTES));
        let change = |&maze: &Maze, dice: &mut Dice| toggled(maze, any_spot(dice));
        let least = dice.roll(16..=30) as i32;
        let changed = dice.climb(long, 40, change, |maze| solve(maze) >= least);
        scrambled(dice, changed)
    });
    suite.generate("scattered", 16, |dice| {
        let percent = dice.roll(22..=42);
        Maze { plates: from_fn(|_| from_fn(|_| from_fn(|_| dice.percent(percent)))) }
    });
}

/// Every input is one size, so smaller means fewer open cells.
pub fn smaller(maze: &Maze) -> Candidates<'_, Maze> {
    let open = Grid::from_values(25, 5, maze.plates.as_flattened().as_flattened().to_vec());
    let to_maze = |open: Grid<bool>| Maze {
        plates: from_fn(|plate| from_fn(|row| from_fn(|col| open[(5 * plate + row, col)]))),
    };
    Box::new(with_fewer_marks(&open).map(to_maze).collect::<Vec<_>>().into_iter())
}

#[test]
fn one_way_has_one_winning_cube_and_its_mirror() {
    let turned = from_bits(ONE_WAY).plates.map(crate::plain::four_turns);
    let (mut order, mut winners) = (IN_ORDER, 0);
    while {
        let cube = |choice: usize| from_fn(|layer| turned[order[layer]][choice >> (2 * layer) & 3]);
        winners +=
            (0..1024).filter_map(|choice| crate::plain::shortest_route(&cube(choice))).count();
        next_permutation(&mut order)
    } {}
    assert_eq!(winners, 2);
}
