//! Looking at neighbours. Two people are too close if they sit side by side, or if both sit beside
//! the same empty table. So a person may have nobody next to them, and a table at most one person.
//!
//! O(c), for c cells in all the rooms.

use crate::toolbox::{arguments, Dice, Grid};

const SIDE: usize = 5;
const PERSON: u8 = b'P';
const TABLE: u8 = b'O';
const PARTITION: u8 = b'X';

pub fn solution(places: Vec<Vec<String>>) -> Vec<u32> {
    let mut verdicts = Vec::new();
    for rows in places {
        let room = Grid::from_values(SIDE, SIDE, rows.concat().into_bytes());
        verdicts.push(u32::from(keeps_distance(&room)));
    }
    verdicts
}

fn keeps_distance(room: &Grid<u8>) -> bool {
    for cell in room.cells() {
        let people_beside = room.neighbours(cell).filter(|&next| room[next] == PERSON).count();
        if room[cell] == PERSON && people_beside > 0 {
            return false;
        }
        if room[cell] == TABLE && people_beside > 1 {
            return false;
        }
    }
    true
}

pub fn generate(dice: &mut Dice) -> String {
    let places: Vec<Vec<String>> = (0..5).map(|_| random_room(dice)).collect();
    arguments![places]
}

/// A random room breaks the rule in many places, and any program finds one of them. This room is
/// changed cell by cell, and only the last change may break the rule.
fn random_room(dice: &mut Dice) -> Vec<String> {
    let background = dice.pick(&[TABLE, PARTITION]);
    let mut room = Grid::from_fn(SIDE, SIDE, |_| background);
    let may_break = dice.percent(60);
    for _ in 0..dice.pick(&[3, 20, 60, 100]) {
        let cell = (dice.roll(0..=SIDE - 1), dice.roll(0..=SIDE - 1));
        let before = room[cell];
        room[cell] = dice.pick(&[PERSON, TABLE, PARTITION]);
        if !keeps_distance(&room) {
            if may_break && dice.percent(30) {
                break;
            }
            room[cell] = before;
        }
    }
    let rows = room.cell_values().chunks(SIDE);
    rows.map(|row| String::from_utf8_lossy(row).into_owned()).collect()
}
