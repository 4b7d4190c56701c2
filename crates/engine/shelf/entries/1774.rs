//! Prim's algorithm, with the passages that exist already at no cost. The tree grows by the point
//! that is cheapest to join to it, since the cheapest edge out of any set of points is safe to
//! take. Every pair of points is an edge, so a plain scan does better than a heap.
//!
//! O(n²).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let point_count = input.read();
    let passage_count: usize = input.read();
    let mut points: Vec<(f64, f64)> = Vec::new();
    for _ in 0..point_count {
        points.push((input.read(), input.read()));
    }
    let mut passages_from = vec![Vec::new(); point_count];
    for _ in 0..passage_count {
        let one: usize = input.read();
        let other: usize = input.read();
        passages_from[one - 1].push(other - 1);
        passages_from[other - 1].push(one - 1);
    }

    let mut cost_to_join = vec![f64::INFINITY; point_count];
    cost_to_join[0] = 0.0;
    let mut outside = Vec::from_iter(0..point_count);
    let mut total = 0.0;
    while !outside.is_empty() {
        let joined = take_cheapest(&mut outside, &cost_to_join);
        total += cost_to_join[joined];
        for &other in &outside {
            cost_to_join[other] = cost_to_join[other].min(distance(points[joined], points[other]));
        }
        for &other in &passages_from[joined] {
            cost_to_join[other] = 0.0;
        }
    }
    format!("{total:.2}")
}

fn take_cheapest(outside: &mut Vec<usize>, cost_to_join: &[f64]) -> usize {
    let mut cheapest = 0;
    for index in 1..outside.len() {
        if cost_to_join[outside[index]] < cost_to_join[outside[cheapest]] {
            cheapest = index;
        }
    }
    outside.swap_remove(cheapest)
}

fn distance(one: (f64, f64), other: (f64, f64)) -> f64 {
    let width = one.0 - other.0;
    let height = one.1 - other.1;
    (width * width + height * height).sqrt()
}
