//! Binary search on the cap. A higher cap never costs less, so the affordable caps come before all
//! the others. The search stops at the largest request, since nobody is given more than they ask
//! for.
//!
//! O(n log r), for n requests up to r.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let region_count = input.read();
    let requests: Vec<u64> = input.list(region_count);
    let budget: u64 = input.read();

    let largest = requests.iter().max().expect("there is a request");
    let mut affordable = 0;
    let mut too_high = largest + 1;
    while affordable + 1 < too_high {
        let cap = (affordable + too_high) / 2;
        let cost: u64 = requests.iter().map(|&request| request.min(cap)).sum();
        if cost <= budget {
            affordable = cap;
        } else {
            too_high = cap;
        }
    }
    affordable
}
