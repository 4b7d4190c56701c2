//! The chapter's diffs and pictures, made by tracing the real code.

use studylog_testkit::picture::{self, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::{diff, snapshot, stored_input};

use crate::entry;

pub enum Event {
    TriedBus,
    /// This cost and city have joined the heap.
    Pushed(u32, usize),
    /// The work on this cost and city is over, and these are the cheapest costs so far.
    Done(u32, usize, Vec<u32>),
}

#[test]
fn diffs() {
    let fix = include_str!("plain.rs");
    snapshot!(
        "diff-keeps-stale-entries",
        diff("solve", include_str!("attempts/keeps_stale_entries.rs"), fix)
    );
    snapshot!("diff-last-bus-wins", diff("solve", include_str!("attempts/last_bus_wins.rs"), fix));
}

/// The picture's heap never holds more entries than this.
const HEAP_ROOM: usize = 5;

fn costs_panel(cheapest: &[u32]) -> Panel {
    let cell = |&cost: &u32| match cost {
        u32::MAX => Look::Empty.blank(),
        _ => Look::Seen.with(cost),
    };
    let cities = (1..cheapest.len()).map(|city| Look::Bare.with(city)).collect();
    Panel::of_rows(
        "City, and its cheapest cost",
        [cities, cheapest[1..].iter().map(cell).collect()],
    )
}

fn heap_panel(heap: &[(u32, usize)], cheapest: &[u32]) -> Panel {
    let mut cities = vec![Look::Bare.blank(); HEAP_ROOM];
    let mut costs = vec![Look::Empty.blank(); HEAP_ROOM];
    for (place, &(cost, city)) in heap.iter().enumerate() {
        let look = if cost > cheapest[city] { Look::Wrong } else { Look::Fresh };
        cities[place] = Look::Bare.with(city);
        costs[place] = look.with(cost);
    }
    Panel::of_rows("Left in the heap: city, and cost", [cities, costs])
}

/// There is a frame for each entry that leaves the heap.
fn frames(_: &str, events: Vec<Event>) -> Vec<Frame> {
    let mut frames = Vec::new();
    let mut heap = Vec::new();
    let mut tried_now = 0;
    let mut tried_in_all = 0;
    for event in events {
        match event {
            Event::TriedBus => tried_now += 1,
            Event::Pushed(cost, city) => heap.push((cost, city)),
            Event::Done(cost, city, cheapest) => {
                heap.retain(|&entry| entry != (cost, city));
                heap.sort();
                let is_stale = cost > cheapest[city];
                let remark = if is_stale { ", which is stale" } else { "" };
                let caption = format!(
                    "It takes city {city} at cost {cost}{remark}, and tries {tried_now} buses."
                );
                tried_in_all += tried_now;
                let panels = vec![costs_panel(&cheapest), heap_panel(&heap, &cheapest)];
                let frame = Frame::new(caption, panels).counting(tried_in_all);
                frames.push(frame.harmful_if(is_stale && tried_now > 0));
                tried_now = 0;
            }
        }
    }
    frames
}

#[test]
fn picture() {
    let (input, right) = stored_input::<String>(entry(), "three-cheaper-buses");
    let picture = Picture {
        legend: &[
            (Look::Empty, "nothing yet"),
            (Look::Seen, "[3] the cheapest cost so far"),
            (Look::Fresh, "[3] an entry with that cost"),
            (Look::Wrong, "[9] a stale entry"),
        ],
        counted: Some("buses tried in all"),
        attempt: Lane::traced(entry(), "keeps-stale-entries", &input, frames),
        fix: Lane::traced(entry(), "plain", &input, frames),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (input, answer) = stored_input::<String>(entry(), "sample-1");
    snapshot!("sample", picture::sample(input, answer, None));
}
