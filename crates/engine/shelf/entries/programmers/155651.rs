//! A booking holds its room from its start until the cleaning is over. The hotel needs as many
//! rooms as are held at the busiest minute, so the rooms held are counted for each minute.
//!
//! O(n t), for n bookings and a day of t minutes.

use crate::toolbox::{arguments, clock_of, minute_of, Dice};

const DAY: usize = 24 * 60;
const CLEANING: usize = 10;

pub fn solution(book_time: Vec<Vec<String>>) -> u32 {
    let mut rooms_held = vec![0; DAY + CLEANING];
    for booking in book_time {
        let start = minute_of(&booking[0]);
        let ready_again = minute_of(&booking[1]) + CLEANING;
        for rooms in &mut rooms_held[start..ready_again] {
            *rooms += 1;
        }
    }
    rooms_held.into_iter().max().unwrap_or(0)
}

pub fn promise(book_time: Vec<Vec<String>>) -> Result<(), String> {
    for booking in book_time {
        if minute_of(&booking[0]) >= minute_of(&booking[1]) {
            return Err("a booking does not start before it ends".into());
        }
    }
    Ok(())
}

/// Bookings crowd into a part of the day, so that a guest often comes just as a cleaning ends.
pub fn generate(dice: &mut Dice) -> String {
    let span = dice.pick(&[30, 60, 180, DAY - 1]);
    let latest_opening = DAY - 1 - span;
    let any_opening = dice.roll(0..=latest_opening);
    let opening = dice.pick(&[0, any_opening, any_opening, latest_opening]);
    let minutes_in_slot = dice.pick(&[1, 1, 5, 10]);
    let slots = span / minutes_in_slot;
    let longest_stay = dice.pick(&[2, 10, slots]);

    let mut book_time = Vec::new();
    for _ in 0..dice.size(1..=1000) {
        let start = dice.roll(0..=slots - 1);
        let end = dice.roll(start + 1..=slots.min(start + longest_stay));
        let booking = [start, end].map(|slot| clock_of(opening + slot * minutes_in_slot));
        book_time.push(booking.to_vec());
    }
    arguments![book_time]
}
