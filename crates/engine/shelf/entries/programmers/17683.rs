//! A melody is split into notes first, so that C is never taken for the start of C#. Each song's
//! score is repeated or cut to fill its time on the air, and the melody is sought in what was
//! played. A later song takes the lead only if it was played for longer.
//!
//! O(n t m) at worst, for n songs of t minutes and a melody of m notes.

use crate::toolbox::{arguments, clock_of, minute_of, Dice};

const NOTES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const MOST_NOTES: usize = 1439;
const LAST_MINUTE: usize = 24 * 60 - 1;

pub fn solution(m: String, musicinfos: Vec<String>) -> String {
    let melody = notes_of(&m);
    let mut title = "(None)";
    let mut longest = 0;
    for info in &musicinfos {
        let song = Song::parse(info);
        let minutes = song.end - song.start;
        let played = play(&song.score, minutes);
        if minutes > longest && played.windows(melody.len()).any(|part| part == melody) {
            title = song.title;
            longest = minutes;
        }
    }
    title.to_string()
}

struct Song<'a> {
    start: usize,
    end: usize,
    title: &'a str,
    score: Vec<u8>,
}

impl Song<'_> {
    fn parse(info: &str) -> Song<'_> {
        let fields: Vec<&str> = info.split(',').collect();
        Song {
            start: minute_of(fields[0]),
            end: minute_of(fields[1]),
            title: fields[2],
            score: notes_of(fields[3]),
        }
    }
}

/// One letter for each note: a sharp note becomes a small letter.
fn notes_of(text: &str) -> Vec<u8> {
    let mut notes: Vec<u8> = Vec::new();
    for sign in text.bytes() {
        if sign != b'#' {
            notes.push(sign);
        } else if let Some(note) = notes.last_mut() {
            note.make_ascii_lowercase();
        }
    }
    notes
}

fn play<Note: Copy>(score: &[Note], minutes: usize) -> Vec<Note> {
    (0..minutes).map(|minute| score[minute % score.len()]).collect()
}

pub fn promise(m: String, musicinfos: Vec<String>) -> Result<(), String> {
    if notes_of(&m).len() > MOST_NOTES {
        return Err("the melody has too many notes".into());
    }
    for info in &musicinfos {
        let song = Song::parse(info);
        if song.start >= song.end {
            return Err("a song does not start before it ends".into());
        }
        if song.title.len() > 64 {
            return Err("a title is too long".into());
        }
        if song.score.len() > MOST_NOTES {
            return Err("a score has too many notes".into());
        }
    }
    Ok(())
}

/// Songs share a few notes and often a length, so that several match and some tie. The melody is
/// taken from one of them, and may run a note past its end.
pub fn generate(dice: &mut Dice) -> String {
    let lowest = dice.roll(0..=NOTES.len() - 3);
    let scale = dice.pick(&[&NOTES[lowest..lowest + 2], &NOTES[lowest..lowest + 3], &NOTES[..]]);
    let usual_minutes = dice.size(1..=LAST_MINUTE);

    let mut musicinfos = Vec::new();
    let mut melodies = Vec::new();
    for _ in 0..dice.size(1..=100) {
        let any_minutes = dice.roll(1..=LAST_MINUTE.min(2 * usual_minutes));
        let minutes = dice.pick(&[usual_minutes, any_minutes]);
        let start = dice.roll(0..=LAST_MINUTE - minutes);
        let times = format!("{},{}", clock_of(start), clock_of(start + minutes));
        let score = random_score(dice, scale);
        musicinfos.push(format!("{times},{},{}", random_title(dice), score.concat()));

        let heard = play(&score, MOST_NOTES.min(minutes + 1));
        melodies.push(random_part(dice, &heard).concat());
    }
    arguments![dice.pick(&melodies), musicinfos]
}

fn random_score<'a>(dice: &mut Dice, scale: &[&'a str]) -> Vec<&'a str> {
    let longest = dice.size(1..=MOST_NOTES);
    let any_length = dice.roll(1..=longest);
    let length = dice.pick(&[longest, any_length]);
    (0..length).map(|_| dice.pick(scale)).collect()
}

fn random_title(dice: &mut Dice) -> String {
    let length = dice.size(1..=64);
    if dice.percent(10) {
        return dice.word(length, "ACFac#19!");
    }
    dice.word(length, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
}

fn random_part<'a, Note>(dice: &mut Dice, notes: &'a [Note]) -> &'a [Note] {
    let length = dice.roll(1..=notes.len());
    let first = dice.roll(0..=notes.len() - length);
    &notes[first..first + length]
}
