//! The entries whose solution is written in the crate of a chapter of the book.
//!
//! Such a crate holds only code. Its titles, its limits and its description are the entry's.

use studylog_base::Generated;
use studylog_problem::Outcome;

type Crate = studylog_problem::Entry;

const CRATES: [fn() -> Crate; 8] = [
    p1520_downhill_routes::entry,
    p1629_modular_power::entry,
    p1654_cutting_cables::entry,
    p1717_merging_sets::entry,
    p1916_cheapest_bus_route::entry,
    p2493_tower_signals::entry,
    p12865_packing_a_knapsack::entry,
    p14888_placing_operators::entry,
];

/// Whether the crate with this name gives the shelf a solution.
pub fn owns_crate(package: &str) -> bool {
    CRATES.iter().any(|entry| entry().package() == package)
}

pub fn crate_of(number: u32) -> Option<Crate> {
    CRATES.iter().map(|entry| entry()).find(|entry| entry.number() == Some(number))
}

/// A failure is a panic, as it is in any other solution of the shelf.
pub fn solve(number: u32, input: &str) -> String {
    let entry = crate_of(number).expect("an entry has a solution or a crate");
    match entry.code().run("plain", input).expect("the crate has a plain solution") {
        Outcome::Answer(answer) => answer,
        failure => panic!("the solution of {number} gave {failure}"),
    }
}

/// The shelf judges with the crate's cases whose names start with `worst-`. The crate's other cases
/// serve only to compare a slow program with an attempt.
pub fn worst_cases(entry: &Crate) -> Vec<Generated> {
    let mut cases = Vec::new();
    for (name, input) in entry.code().generated(0) {
        if name.starts_with("worst-") {
            cases.push(Generated { name, input, is_optional: false, is_large: true });
        }
    }
    cases
}
