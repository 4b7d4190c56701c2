//! The one list of problems. `studylog new` adds to it.

use studylog_problem::Entry;

const PROBLEMS: &[fn() -> Entry] = &[
    // One line for each problem crate.
    p1520_downhill_routes::entry,
    p1629_modular_power::entry,
    p1654_cutting_cables::entry,
    p1717_merging_sets::entry,
    p1916_cheapest_bus_route::entry,
    p2493_tower_signals::entry,
    p12865_packing_a_knapsack::entry,
    p14888_placing_operators::entry,
    p1525_puzzle::entry,
    p2146_bridge::entry,
    p2206_break_one_wall::entry,
    p16985_maze::entry,
    p16986_rock_paper_scissors::entry,
    p1600_monkey::entry,
    p16928_snakes_and_ladders::entry,
];

pub fn entries() -> impl Iterator<Item = Entry> {
    PROBLEMS.iter().map(|entry| entry())
}
