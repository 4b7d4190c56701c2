//! Binary search on the answer. If the routers fit with some gap between
//! them, they fit with any smaller gap too. A gap is tested greedily: each
//! router goes to the first house that is far enough.
//!
//! O(n log n + n log x), for n houses with positions up to x.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let house_count = input.read();
    let routers: usize = input.read();
    let mut houses: Vec<u64> = input.list(house_count);
    houses.sort_unstable();

    let mut fits = 1;
    let mut too_wide = houses[house_count - 1] - houses[0] + 1;
    while fits + 1 < too_wide {
        let gap = (fits + too_wide) / 2;
        if most_routers(&houses, gap) >= routers {
            fits = gap;
        } else {
            too_wide = gap;
        }
    }
    fits
}

fn most_routers(houses: &[u64], gap: u64) -> usize {
    let mut routers = 0;
    let mut first_free = 0;
    for &house in houses {
        if house >= first_free {
            routers += 1;
            first_free = house + gap;
        }
    }
    routers
}
