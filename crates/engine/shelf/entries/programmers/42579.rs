//! Grouping and sorting. A map gathers the songs of each genre. The genres are sorted by their
//! total plays, the songs of each by their own plays, and the first two songs of each genre are
//! taken.
//!
//! O(n log n), for n songs.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::toolbox::{arguments, Dice};

const MOST_GENRES: usize = 99;

#[derive(Default)]
struct Genre {
    total_plays: usize,
    songs: Vec<usize>,
}

pub fn solution(genres: Vec<String>, plays: Vec<usize>) -> Vec<usize> {
    let mut ranking = group_by_genre(&genres, &plays);
    ranking.sort_by_key(|genre| Reverse(genre.total_plays));

    let mut album = Vec::new();
    for mut genre in ranking {
        genre.songs.sort_by_key(|&song| (Reverse(plays[song]), song));
        genre.songs.truncate(2);
        album.extend(genre.songs);
    }
    album
}

fn group_by_genre(genres: &[String], plays: &[usize]) -> Vec<Genre> {
    let mut by_name: HashMap<&str, Genre> = HashMap::new();
    for (song, name) in genres.iter().enumerate() {
        let genre = by_name.entry(name).or_default();
        genre.total_plays += plays[song];
        genre.songs.push(song);
    }
    by_name.into_values().collect()
}

pub fn promise(genres: Vec<String>, plays: Vec<usize>) -> Result<(), String> {
    let groups = group_by_genre(&genres, &plays);
    if groups.len() > MOST_GENRES {
        return Err("there are 100 genres or more".into());
    }
    let totals: HashSet<usize> = groups.iter().map(|genre| genre.total_plays).collect();
    if totals.len() < groups.len() {
        return Err("two genres have the same total".into());
    }
    Ok(())
}

pub fn generate(dice: &mut Dice) -> String {
    loop {
        let (genres, plays) = random_songs(dice);
        if promise(genres.clone(), plays.clone()).is_ok() {
            return arguments![genres, plays];
        }
    }
}

fn random_songs(dice: &mut Dice) -> (Vec<String>, Vec<usize>) {
    let song_count = dice.size(1..=10_000);
    let most_names = dice.pick(&[3, 6, MOST_GENRES]);
    let mut names = Vec::new();
    for _ in 0..dice.size(2..=most_names) {
        let length = dice.roll(1..=10);
        names.push(dice.word(length, "abcdefghijklmnopqrstuvwxyz"));
    }

    // A few values that lie far apart make songs tie often, and genres seldom.
    let most_plays = dice.pick(&[10, 1000, 10_000]);
    let value_count = dice.pick(&[3, 5, 1000]);
    let values: Vec<usize> = (0..value_count).map(|_| dice.roll(1..=most_plays)).collect();

    let genres: Vec<String> = (0..song_count).map(|_| dice.pick(&names)).collect();
    let plays: Vec<usize> = (0..song_count).map(|_| dice.pick(&values)).collect();
    (genres, plays)
}
