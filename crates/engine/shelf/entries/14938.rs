//! Floyd-Warshall. Once the shortest distance between every two areas is known, a landing is worth
//! the items of all the areas within its range. Every area is tried as the landing.
//!
//! O(n³).

use crate::toolbox::Input;

/// This is beyond every range, and two of it still add up without overflow.
const FAR: u32 = 1_000_000;

pub fn solve(input: &mut Input) -> u32 {
    let area_count = input.read();
    let range: u32 = input.read();
    let road_count: usize = input.read();
    let items: Vec<u32> = input.list(area_count);

    let mut distance = vec![vec![FAR; area_count]; area_count];
    for (area, distance_to) in distance.iter_mut().enumerate() {
        distance_to[area] = 0;
    }
    for _ in 0..road_count {
        let one = input.read::<usize>() - 1;
        let other = input.read::<usize>() - 1;
        let length = input.read();
        distance[one][other] = distance[one][other].min(length);
        distance[other][one] = distance[one][other];
    }

    for via in 0..area_count {
        for from in 0..area_count {
            for to in 0..area_count {
                let detour = distance[from][via] + distance[via][to];
                distance[from][to] = distance[from][to].min(detour);
            }
        }
    }

    let mut most_items = 0;
    for from_landing in &distance {
        let mut collected = 0;
        for area in 0..area_count {
            if from_landing[area] <= range {
                collected += items[area];
            }
        }
        most_items = most_items.max(collected);
    }
    most_items
}
