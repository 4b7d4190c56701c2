//! Two passes with a hash map. Every message shows its user's last nickname, so the first pass
//! finds that nickname for each user, and the second writes the messages.
//!
//! O(n), for n records.

use std::collections::{HashMap, HashSet};

use crate::toolbox::{arguments, Dice};

pub fn solution(record: Vec<String>) -> Vec<String> {
    let mut nickname_of = HashMap::new();
    for line in &record {
        if let [_, user, nickname] = words_of(line)[..] {
            nickname_of.insert(user, nickname);
        }
    }

    let mut messages = Vec::new();
    for line in &record {
        let words = words_of(line);
        let nickname = nickname_of[words[1]];
        match words[0] {
            "Enter" => messages.push(format!("{nickname}님이 들어왔습니다.")),
            "Leave" => messages.push(format!("{nickname}님이 나갔습니다.")),
            _ => {}
        }
    }
    messages
}

fn words_of(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

pub fn promise(record: Vec<String>) -> Result<(), String> {
    let mut in_room = HashSet::new();
    for line in &record {
        let words = words_of(line);
        let (action, user) = (words[0], words[1]);
        if action == "Enter" {
            if !in_room.insert(user) {
                return Err("a user who is in the room enters it".into());
            }
        } else if !in_room.contains(user) {
            return Err("a user who is not in the room leaves or changes nickname".into());
        } else if action == "Leave" {
            in_room.remove(user);
        }
    }
    Ok(())
}

pub fn generate(dice: &mut Dice) -> String {
    let length = dice.size(1..=100_000);
    // With few letters, names differ only in case, and nicknames equal each other or a user's id.
    let letters = dice.pick(&["aA", "aA01", "abcdeuvxyzABCDELXYZ0123456789"]);
    let longest = dice.pick(&[2, 10, 10]);
    let user_count = dice.pick(&[2, 3, length / 3 + 1, length]);
    let users: Vec<String> = (0..user_count).map(|_| random_name(dice, longest, letters)).collect();

    let mut in_room = HashSet::new();
    let mut record = Vec::new();
    for _ in 0..length {
        let user = dice.pick(&users);
        let nickname = if dice.percent(5) {
            dice.pick(&["Enter", "Leave", "Change"]).to_owned()
        } else {
            random_name(dice, longest, letters)
        };
        if !in_room.contains(&user) {
            record.push(format!("Enter {user} {nickname}"));
            in_room.insert(user);
        } else if dice.percent(60) {
            record.push(format!("Leave {user}"));
            in_room.remove(&user);
        } else {
            record.push(format!("Change {user} {nickname}"));
        }
    }
    arguments![record]
}

fn random_name(dice: &mut Dice, longest: usize, letters: &str) -> String {
    let length = dice.roll(1..=longest);
    dice.word(length, letters)
}
