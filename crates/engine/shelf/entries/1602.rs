//! Floyd–Warshall, with the cities taken in order of their delay. After a city's round, the paths
//! known pass only through cities whose delay is no greater, so the worst delay on such a path is
//! at most that of this city or of an end. Every query is priced after every round, and the best
//! route gets its exact price in the round of its worst city.
//!
//! O(n³ + n q), for n cities and q queries.

use crate::toolbox::{lines, Input};

/// It is longer than any path, and two of it still fit in an `i32`.
const FAR: i32 = 1_000_000_000;

pub fn solve(input: &mut Input) -> String {
    let city_count = input.read();
    let road_count: usize = input.read();
    let query_count = input.read();
    let delay: Vec<i32> = input.list(city_count);
    let mut distance = vec![vec![FAR; city_count]; city_count];
    for _ in 0..road_count {
        let (one, other) = read_cities(input);
        let length = distance[one][other].min(input.read());
        distance[one][other] = length;
        distance[other][one] = length;
    }
    let mut queries = Vec::new();
    for _ in 0..query_count {
        queries.push(read_cities(input));
    }

    let mut by_delay = Vec::from_iter(0..city_count);
    by_delay.sort_by_key(|&city| delay[city]);
    let mut least_time = vec![FAR; query_count];
    for via in by_delay {
        allow_paths_through(via, &mut distance);
        for (time, &(start, goal)) in least_time.iter_mut().zip(&queries) {
            let worst_delay = delay[via].max(delay[start]).max(delay[goal]);
            *time = (*time).min(distance[start][goal] + worst_delay);
        }
    }
    lines(least_time.into_iter().map(|time| if time == FAR { -1 } else { time }))
}

/// Reads two cities, and counts them from 0.
fn read_cities(input: &mut Input) -> (usize, usize) {
    let one: usize = input.read();
    let other: usize = input.read();
    (one - 1, other - 1)
}

fn allow_paths_through(via: usize, distance: &mut [Vec<i32>]) {
    let from_via = distance[via].clone();
    for row in distance {
        let to_via = row[via];
        for (known, &onward) in row.iter_mut().zip(&from_via) {
            *known = (*known).min(to_via + onward);
        }
    }
}
