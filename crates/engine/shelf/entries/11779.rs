//! Dijkstra's algorithm, with the route kept. Whenever a cheaper way to a city is found, the city
//! remembers where that way came from. Following these links back from the goal gives a cheapest
//! route in reverse.
//!
//! O(m log m), for m buses.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::toolbox::{spaced, Input, Output};

pub fn solve(input: &mut Input) -> String {
    let buses_from = read_buses(input);
    let start: usize = input.read();
    let goal: usize = input.read();

    let mut cost = vec![i64::MAX; buses_from.len()];
    let mut previous = vec![None; buses_from.len()];
    cost[start] = 0;
    let mut cheapest_first = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((so_far, city))) = cheapest_first.pop() {
        // A cheaper way to the city has been found since this entry was pushed.
        if so_far > cost[city] {
            continue;
        }
        for &(next, fare) in &buses_from[city] {
            if so_far + fare < cost[next] {
                cost[next] = so_far + fare;
                previous[next] = Some(city);
                cheapest_first.push(Reverse((cost[next], next)));
            }
        }
    }

    let mut route = vec![goal];
    let mut city = goal;
    while let Some(before) = previous[city] {
        route.push(before);
        city = before;
    }
    route.reverse();
    format!("{}\n{}\n{}", cost[goal], route.len(), spaced(route))
}

/// For each city, the buses that leave it. A bus is its destination and its fare.
fn read_buses(input: &mut Input) -> Vec<Vec<(usize, i64)>> {
    let city_count: usize = input.read();
    let bus_count: usize = input.read();
    let mut buses_from = vec![Vec::new(); city_count + 1];
    for _ in 0..bus_count {
        let from: usize = input.read();
        let to = input.read();
        let fare = input.read();
        buses_from[from].push((to, fare));
    }
    buses_from
}

/// Any route of the least cost is right, even one that goes round a cycle of free buses.
pub fn check(input: &mut Input, answer: &mut Input, output: &mut Output) -> Result<(), String> {
    let mut buses_from = read_buses(input);
    let last_city = buses_from.len() as i64 - 1;
    let start: usize = input.read();
    let goal: usize = input.read();
    let least_cost = answer.read();
    // Once sorted, the first bus to a destination is the cheapest one.
    for buses in &mut buses_from {
        buses.sort_unstable();
    }

    output.expect("the least cost", least_cost)?;
    let length = output.number("the number of cities on the route", 1..=1_000_000)?;
    output.expect("the first city of the route", start as i64)?;
    let mut city = start;
    let mut cost = 0;
    for _ in 1..length {
        let next = output.number("a city of the route", 1..=last_city)? as usize;
        let buses = &buses_from[city];
        match buses.get(buses.partition_point(|&(to, _)| to < next)) {
            Some(&(to, fare)) if to == next => cost += fare,
            _ => return Err(format!("no bus goes from city {city} to city {next}")),
        }
        city = next;
    }
    if city != goal {
        return Err(format!("the route ends at city {city}, not at city {goal}"));
    }
    if cost != least_cost {
        return Err(format!("the route costs {cost}, not {least_cost}"));
    }
    Ok(())
}
