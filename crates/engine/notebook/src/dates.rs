//! Dates, which are stored as TOML has them and in local time.

use anyhow::{ensure, Context, Result};
pub use jiff::civil::Date as Day;
pub use toml::value::Datetime;

pub fn today() -> Day {
    jiff::Zoned::now().date()
}

/// To the millisecond, so that records made in quick succession keep their order.
pub fn now() -> Result<Datetime> {
    parse(&jiff::Zoned::now().strftime("%Y-%m-%dT%H:%M:%S%.3f").to_string())
}

/// A day, with or without a time.
pub fn parse(text: &str) -> Result<Datetime> {
    let date = text.parse().ok().filter(|&date| day_of(Some(date)).is_some());
    date.context("write a date as 2026-03-15")
}

/// The same, but a day alone gets the present time, so that its records keep their order too.
pub fn parse_typed(text: &str) -> Result<Datetime> {
    let date = parse(text)?;
    ensure!(day_of(Some(date)) <= Some(today()), "that is in the future: today is {}", today());
    Ok(Datetime { time: date.time.or(now()?.time), ..date })
}

/// A day, or the first of a month or of a year.
pub fn parse_start(text: &str) -> Result<Day> {
    let day = ["", "-01", "-01-01"].iter().find_map(|rest| format!("{text}{rest}").parse().ok());
    day.context("write a date as 2026-03-15, 2026-03 or 2026")
}

pub fn day_of(date: Option<Datetime>) -> Option<Day> {
    date?.date?.to_string().parse().ok()
}

pub fn in_words(date: Option<Datetime>) -> String {
    day_of(date).map_or_else(|| "no date".to_owned(), |day| day.to_string())
}
