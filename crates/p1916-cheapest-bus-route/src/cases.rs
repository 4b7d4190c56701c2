//! The cases that are too long to store.

use studylog_problem::Suite;

pub fn suite(suite: &mut Suite<String>) {
    // Each bus into city 2 is cheaper than the last, so the city enters the heap 50,000 times.
    suite.add("worst-ever-cheaper-buses", through_city_2((1..=50_000).rev()));
    // The first bus is the cheapest, so the city enters the heap once.
    suite.add("ever-dearer-buses", through_city_2(1..=50_000));
}

/// Buses with these fares lead into city 2, and 50,000 free ones lead on from it.
fn through_city_2(fares: impl Iterator<Item = u32>) -> String {
    let mut text = "3\n100000\n".to_owned();
    for fare in fares {
        text += &format!("1 2 {fare}\n");
    }
    text += &"2 3 0\n".repeat(50_000);
    text + "1 3\n"
}
