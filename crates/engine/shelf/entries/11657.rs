//! Bellman-Ford. After k rounds of trying every bus, all routes of up to k buses are accounted for.
//! A route without a cycle has fewer than n buses, so round n can improve something only if a
//! negative cycle can be reached. Buses from cities not yet reached are passed over, so that a
//! cycle out of reach does not count.
//!
//! O(nm), for n cities and m buses.

use crate::toolbox::{lines, Input};

struct Bus {
    from: usize,
    to: usize,
    time: i64,
}

pub fn solve(input: &mut Input) -> String {
    let city_count: usize = input.read();
    let bus_count: usize = input.read();
    let mut buses = Vec::new();
    for _ in 0..bus_count {
        buses.push(Bus { from: input.read(), to: input.read(), time: input.read() });
    }

    // A negative cycle can drive a time down to -3 × 10^10, which needs 64 bits.
    let mut earliest = vec![None; city_count + 1];
    earliest[1] = Some(0);
    for _ in 0..city_count {
        let has_improved = try_every_bus(&buses, &mut earliest);
        if !has_improved {
            return lines(earliest[2..].iter().map(|time| time.unwrap_or(-1)));
        }
    }
    "-1".to_string()
}

/// Returns whether some city is reached earlier than before.
fn try_every_bus(buses: &[Bus], earliest: &mut [Option<i64>]) -> bool {
    let mut has_improved = false;
    for bus in buses {
        let Some(departure) = earliest[bus.from] else { continue };
        let arrival = departure + bus.time;
        if earliest[bus.to].is_none_or(|known| arrival < known) {
            earliest[bus.to] = Some(arrival);
            has_improved = true;
        }
    }
    has_improved
}

/// The first case overflows 32 bits, the second has a cycle that does not count, and the third
/// needs every round.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let there_and_back = "1 2 -10000\n2 1 -10000\n".repeat(3000);
    let chain = lines((1..500).rev().map(|city| format!("{city} {} -10000", city + 1)));
    vec![
        ("deep-negative-cycle", format!("500 6000\n{there_and_back}")),
        ("cycle-out-of-reach", "4 4\n1 2 3\n3 4 -1\n4 3 -1\n4 2 -5\n".to_string()),
        ("chain-listed-backwards", format!("500 499\n{chain}\n")),
    ]
}
