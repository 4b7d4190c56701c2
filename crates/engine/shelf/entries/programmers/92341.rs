//! Simulation. A car that comes in is counted as staying until 23:59. If it goes out after all, the
//! rest of the day is taken off again. The fee is worked out once, from the car's total time, and
//! an ordered map gives the cars in the order of their numbers.
//!
//! O(n log n), for n records.

use std::collections::{BTreeMap, HashSet};

use crate::toolbox::{arguments, clock_of, minute_of, Dice};

const LAST_MINUTE: usize = 23 * 60 + 59;

struct Record<'a> {
    minute: usize,
    car: &'a str,
    is_entry: bool,
}

pub fn solution(fees: Vec<usize>, records: Vec<String>) -> Vec<usize> {
    let mut minutes_parked = BTreeMap::new();
    for line in &records {
        let record = parse(line);
        let rest_of_day = LAST_MINUTE - record.minute;
        let total = minutes_parked.entry(record.car).or_insert(0);
        if record.is_entry {
            *total += rest_of_day;
        } else {
            *total -= rest_of_day;
        }
    }
    minutes_parked.into_values().map(|minutes| fee_for(minutes, &fees)).collect()
}

/// Reads a line such as `05:34 5961 IN`.
fn parse(line: &str) -> Record<'_> {
    Record { minute: minute_of(&line[..5]), car: &line[6..10], is_entry: line.ends_with("IN") }
}

fn fee_for(minutes: usize, fees: &[usize]) -> usize {
    let (base_time, base_fee) = (fees[0], fees[1]);
    let (unit_time, unit_fee) = (fees[2], fees[3]);
    let extra_time = minutes.saturating_sub(base_time);
    base_fee + extra_time.div_ceil(unit_time) * unit_fee
}

pub fn promise(_fees: Vec<usize>, records: Vec<String>) -> Result<(), String> {
    let mut now = 0;
    let mut seen = HashSet::new();
    let mut parked = HashSet::new();
    for line in &records {
        let Record { minute, car, is_entry } = parse(line);
        if minute < now {
            return Err("the records are not in the order of time".into());
        }
        now = minute;
        if !seen.insert((minute, car)) {
            return Err("a car has two records in one minute".into());
        }
        if is_entry && minute == LAST_MINUTE {
            return Err("a car comes in at 23:59".into());
        }
        if is_entry && !parked.insert(car) {
            return Err("a car comes in while it is parked".into());
        }
        if !is_entry && !parked.remove(car) {
            return Err("a car goes out while it is not parked".into());
        }
    }
    Ok(())
}

pub fn generate(dice: &mut Dice) -> String {
    // Short times make totals that just meet the base time, or just fill a unit.
    let longest_time = dice.pick(&[3, 12, 120, LAST_MINUTE]);
    let base_time = dice.roll(1..=longest_time);
    let base_fee = if dice.percent(20) { 0 } else { dice.roll(0..=100_000) };
    let unit_time = dice.roll(1..=longest_time);
    let unit_fee = dice.roll(1..=10_000);
    arguments![vec![base_time, base_fee, unit_time, unit_fee], random_records(dice)]
}

fn random_records(dice: &mut Dice) -> Vec<String> {
    let count = dice.size(1..=1000);
    let car_count = dice.pick(&[1, 2, 3, count.div_ceil(4), count]);
    let cars: Vec<String> = (0..car_count).map(|_| random_car(dice)).collect();
    let mut seen = HashSet::new();
    let mut parked = HashSet::new();
    let mut records = Vec::new();
    for minute in random_minutes(dice, count) {
        let car = dice.pick(&cars);
        if !seen.insert((minute, car.clone())) {
            continue;
        }
        let time = clock_of(minute);
        if parked.remove(&car) {
            records.push(format!("{time} {car} OUT"));
        } else if minute < LAST_MINUTE {
            records.push(format!("{time} {car} IN"));
            parked.insert(car);
        }
    }
    records
}

fn random_car(dice: &mut Dice) -> String {
    let digits = dice.pick(&["0", "01", "09", "0123456789", "0123456789"]);
    dice.word(4, digits)
}

/// Times in order, from the whole day or from near one of its ends. The first is before 23:59.
fn random_minutes(dice: &mut Dice, count: usize) -> Vec<usize> {
    let whole_day = (0, LAST_MINUTE);
    let (first, last) = dice.pick(&[whole_day, (0, count), (LAST_MINUTE - count, LAST_MINUTE)]);
    let mut minutes = vec![dice.roll(first..=last - 1)];
    for _ in 1..count {
        minutes.push(dice.roll(first..=last));
    }
    minutes.sort_unstable();
    minutes
}
