//! Hierholzer's algorithm for an Euler path. The traveller always flies to the alphabetically first
//! airport to which a ticket is left. An airport with no ticket left must come last in what remains
//! of the route, so it is written down and the traveller steps back. That gives the route
//! backwards.
//!
//! O(n log n), for n tickets.

use std::collections::{HashMap, HashSet};

use crate::toolbox::{arguments, Dice};

const START: &str = "ICN";
const MOST_TICKETS: usize = 12;

pub fn solution(tickets: Vec<Vec<String>>) -> Vec<String> {
    let mut flights_from: HashMap<&str, Vec<&str>> = HashMap::new();
    for ticket in &tickets {
        flights_from.entry(&ticket[0]).or_default().push(&ticket[1]);
    }
    // Flights are taken from the end of a list, so the first in the alphabet goes last.
    for flights in flights_from.values_mut() {
        flights.sort();
        flights.reverse();
    }

    let mut route = Vec::new();
    let mut trail = vec![START];
    while let Some(&airport) = trail.last() {
        if let Some(next) = flights_from.entry(airport).or_default().pop() {
            trail.push(next);
        } else {
            route.push(airport.to_string());
            trail.pop();
        }
    }
    route.reverse();
    route
}

pub fn promise(mut tickets: Vec<Vec<String>>) -> Result<(), String> {
    if tickets.iter().any(|ticket| ticket[0] == ticket[1]) {
        return Err("a ticket ends where it starts".into());
    }
    let airports: HashSet<&String> = tickets.iter().flatten().collect();
    if airports.len() < 3 {
        return Err("there are fewer than three airports".into());
    }
    let mut flown = tickets_for(&solution(tickets.clone()));
    flown.sort();
    tickets.sort();
    if flown != tickets {
        return Err("no route from ICN uses every ticket".into());
    }
    Ok(())
}

fn tickets_for(route: &[String]) -> Vec<Vec<String>> {
    route.windows(2).map(|flight| flight.to_vec()).collect()
}

/// The tickets of a random trip, shuffled. Among few airports the trip often crosses itself.
pub fn generate(dice: &mut Dice) -> String {
    let airport_count = dice.pick(&[3, 4, 5, 6, 12]);
    let letters = dice.pick(&["ABZ", "CIN", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]);
    let mut airports = vec![START.to_string()];
    while airports.len() < airport_count {
        let airport = dice.word(3, letters);
        if !airports.contains(&airport) {
            airports.push(airport);
        }
    }

    let mut route = random_trip(dice, &airports);
    while HashSet::<&String>::from_iter(&route).len() < 3 {
        route = random_trip(dice, &airports);
    }
    let mut tickets = tickets_for(&route);
    dice.shuffle(&mut tickets);
    arguments![tickets]
}

fn random_trip(dice: &mut Dice, airports: &[String]) -> Vec<String> {
    let ticket_count = dice.size(2..=MOST_TICKETS);
    let mut route = vec![START.to_string()];
    while route.len() <= ticket_count {
        let next = dice.pick(airports);
        if route.last() != Some(&next) {
            route.push(next);
        }
    }
    route
}
