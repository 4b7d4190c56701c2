//! Exhaustive search over the shops that stay open, as a bit mask. One more open shop never takes a
//! house further from its nearest, so only the sets of exactly m shops need trying.
//!
//! O(2^s + C(s, m) · s · h), for s shops and h houses.

use crate::toolbox::{Cell, Grid, Input};

const HOUSE: u8 = 1;
const SHOP: u8 = 2;

pub fn solve(input: &mut Input) -> usize {
    let size = input.read();
    let open_count: u32 = input.read();
    let city: Grid<u8> = input.grid(size, size);
    let houses: Vec<Cell> = city.cells().filter(|&cell| city[cell] == HOUSE).collect();
    let shops: Vec<Cell> = city.cells().filter(|&cell| city[cell] == SHOP).collect();

    let mut least_total = usize::MAX;
    for open_shops in 0..1_u32 << shops.len() {
        if open_shops.count_ones() != open_count {
            continue;
        }
        let mut total = 0;
        for &house in &houses {
            total += distance_to_nearest(house, &shops, open_shops);
        }
        least_total = least_total.min(total);
    }
    least_total
}

fn distance_to_nearest((row, col): Cell, shops: &[Cell], open_shops: u32) -> usize {
    let mut nearest = usize::MAX;
    for (shop, &(shop_row, shop_col)) in shops.iter().enumerate() {
        if open_shops & (1 << shop) != 0 {
            nearest = nearest.min(row.abs_diff(shop_row) + col.abs_diff(shop_col));
        }
    }
    nearest
}
