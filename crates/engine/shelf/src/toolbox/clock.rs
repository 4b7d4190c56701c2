//! Times of day such as `09:30`, and the minutes since midnight that they stand for.

pub fn minute_of(clock: &str) -> usize {
    let (hours, minutes) = clock.split_once(':').expect("a time has a colon");
    let hours: usize = hours.parse().expect("the hours are a number");
    let minutes: usize = minutes.parse().expect("the minutes are a number");
    hours * 60 + minutes
}

pub fn clock_of(minute: usize) -> String {
    format!("{:02}:{:02}", minute / 60, minute % 60)
}
