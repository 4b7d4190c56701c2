//! The chapter's diffs and pictures, made by tracing the real code.

use studylog_kit::{Cell, Grid, Scanner};
use studylog_testkit::picture::{self, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::{diff, snapshot, stored_input};

use crate::entry;

pub enum Event {
    /// The search starts to work out a cell's routes.
    Explored(Cell),
    /// The memo had this many routes for the cell.
    Recalled(Cell, u32),
}

#[test]
fn diffs() {
    let fix = include_str!("plain.rs");
    snapshot!(
        "diff-walks-every-route",
        diff("solve", include_str!("attempts/walks_every_route.rs"), fix)
    );
    snapshot!(
        "diff-zero-means-unknown",
        diff("solve", include_str!("attempts/zero_means_unknown.rs"), fix)
    );
}

/// The map and the number of times that each cell has been explored, with one cell marked.
fn panels(heights: &Grid<u32>, visits: &Grid<u64>, marked: Cell, mark: Look) -> Vec<Panel> {
    let look = |cell| {
        if cell == marked {
            mark
        } else if visits[cell] > 0 {
            Look::Seen
        } else {
            Look::Empty
        }
    };
    let (rows, cols) = (heights.rows(), heights.cols());
    let map = Grid::from_fn(rows, cols, |cell| look(cell).with(heights[cell]));
    let counts = Grid::from_fn(rows, cols, |cell| look(cell).with(visits[cell]));
    vec![Panel::new("Heights", 48, &map), Panel::new("Times explored", 48, &counts)]
}

/// There is a frame for each call, except those at the goal.
fn frames(text: &str, events: Vec<Event>) -> Vec<Frame> {
    let mut input = Scanner::new(text);
    let rows = input.read();
    let cols = input.read();
    let heights: Grid<u32> = input.grid(rows, cols);

    let mut frames = Vec::new();
    let mut visits = heights.same_size(0);
    for event in events {
        let (cell, mark, news) = match event {
            Event::Explored(cell) if visits[cell] == 0 => {
                (cell, Look::Fresh, "is explored".to_owned())
            }
            Event::Explored(cell) => (cell, Look::Wrong, "is explored again".to_owned()),
            Event::Recalled(cell, routes) => {
                (cell, Look::Route, format!("is in the memo, with a count of {routes}"))
            }
        };
        if mark != Look::Route {
            visits[cell] += 1;
        }
        let caption = format!("The cell of height {} {news}.", heights[cell]);
        let frame = Frame::new(caption, panels(&heights, &visits, cell, mark));
        let explored = visits.cell_values().iter().sum();
        frames.push(frame.counting(explored).harmful_if(mark == Look::Wrong));
    }
    frames
}

#[test]
fn picture() {
    let (input, right) = stored_input::<String>(entry(), "small-slope");
    let picture = Picture {
        legend: &[
            (Look::Empty, "[7] not reached yet"),
            (Look::Fresh, "[7] explored for the first time"),
            (Look::Seen, "[7] explored before"),
            (Look::Wrong, "[7] explored again"),
            (Look::Route, "[7] found in the memo"),
        ],
        counted: Some("explored so far"),
        attempt: Lane::traced(entry(), "walks-every-route", &input, frames),
        fix: Lane::traced(entry(), "plain", &input, frames),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (input, answer) = stored_input::<String>(entry(), "sample-1");
    snapshot!("sample", picture::sample(input, answer, None));
}
