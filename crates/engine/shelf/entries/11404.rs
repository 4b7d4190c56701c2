//! The Floyd-Warshall algorithm. The cities are allowed as stops on the way one at a time. The
//! cheapest route either avoids the newest stop, or is the cheapest route to it followed by the
//! cheapest route from it.
//!
//! O(n³ + m), for n cities and m buses.

use crate::toolbox::{lines, spaced, Grid, Input};

/// This is dearer than any route, and yet two of it can be added without overflow.
const NO_ROUTE: u32 = 1_000_000_000;

pub fn solve(input: &mut Input) -> String {
    let city_count = input.read();
    let bus_count: usize = input.read();

    let staying_put = |(from, to)| if from == to { 0 } else { NO_ROUTE };
    let mut cost = Grid::from_fn(city_count, city_count, staying_put);
    for _ in 0..bus_count {
        let from = input.read::<usize>() - 1;
        let to = input.read::<usize>() - 1;
        let fare = input.read();
        // Several buses may join the same two cities, and only the cheapest matters.
        cost[(from, to)] = cost[(from, to)].min(fare);
    }

    for via in 0..city_count {
        for (from, to) in cost.cells() {
            let with_stop = cost[(from, via)] + cost[(via, to)];
            cost[(from, to)] = cost[(from, to)].min(with_stop);
        }
    }

    let shown = cost.map_values(|cheapest| if cheapest == NO_ROUTE { 0 } else { cheapest });
    lines(shown.cell_values().chunks(city_count).map(spaced))
}

/// The dearest route possible costs 9,900,000, which is more than many a program's "infinity".
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let buses = (1..100).map(|city| format!("{city} {} 100000", city + 1));
    vec![("dearest-chain", format!("100\n99\n{}\n", lines(buses)))]
}
