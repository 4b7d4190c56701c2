//! The chapter's diffs and pictures, made by tracing the real code.

use studylog_kit::{Cell, Grid};
use studylog_testkit::picture::{self, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::{diff, snapshot, stored_input};

use crate::entry;

/// Each event has the two elements that the operation names, and the parents after it.
pub enum Event {
    Joined([usize; 2], Vec<usize>),
    Asked([usize; 2], Vec<usize>),
}

#[test]
fn diffs() {
    let fix = include_str!("plain.rs");
    snapshot!("diff-joins-members", diff("solve", include_str!("attempts/joins_members.rs"), fix));
    snapshot!(
        "diff-never-compresses",
        diff("solve", include_str!("attempts/never_compresses.rs"), fix)
    );
}

/// The picture's trees have no more levels than this.
const LEVELS: usize = 3;

/// The root of an element, and how many links lead up to it.
fn climb(parent: &[usize], mut element: usize) -> (usize, usize) {
    let mut depth = 0;
    while parent[element] != element {
        element = parent[element];
        depth += 1;
    }
    (element, depth)
}

/// Each element has a column of its own, and the roots are in the top row. Element 0 is left out.
fn forest(parent: &[usize], look: impl Fn(usize) -> Look) -> Panel {
    let place = |element: usize| -> Cell { (2 * climb(parent, element).1, 2 * (element - 1)) };
    let elements = 1..parent.len();
    let mut cells = Grid::from_fn(2 * LEVELS - 1, 2 * elements.len() - 1, |_| Look::Bare.blank());
    for element in elements.clone() {
        cells[place(element)] = look(element).with(element);
    }
    let mut panel = Panel::new("The sets, as trees", 100, &cells);
    for element in elements.filter(|&element| parent[element] != element) {
        panel = panel.arrow(Look::Solid, place(element), place(parent[element]));
    }
    panel
}

/// There is a frame for each operation.
fn frames(_: &str, events: Vec<Event>) -> Vec<Frame> {
    let mut frames = Vec::new();
    let mut joined_pairs = Vec::new();
    for event in events {
        let (named, parent, mut caption) = match event {
            Event::Joined(named @ [one, other], parent) => {
                joined_pairs.push(named);
                (named, parent, format!("It joins {one} and {other}."))
            }
            Event::Asked(named @ [one, other], parent) => {
                let [one_root, other_root] = named.map(|element| climb(&parent, element).0);
                let roots = format!("Their roots are {one_root} and {other_root}.");
                (named, parent, format!("It is asked about {one} and {other}. {roots}"))
            }
        };
        let is_torn =
            |&&[one, other]: &&[usize; 2]| climb(&parent, one).0 != climb(&parent, other).0;
        let torn_pair = joined_pairs.iter().find(is_torn);
        if let Some([one, other]) = torn_pair {
            caption += &format!(" {one} is no longer in the set of {other}.");
        }
        let look = |element| {
            if torn_pair.is_some_and(|&[_, left_behind]| left_behind == element) {
                Look::Wrong
            } else if named.contains(&element) {
                Look::Fresh
            } else {
                Look::Empty
            }
        };
        frames
            .push(Frame::new(caption, vec![forest(&parent, look)]).harmful_if(torn_pair.is_some()));
    }
    frames
}

#[test]
fn picture() {
    let (input, right) = stored_input::<String>(entry(), "joined-twice");
    let picture = Picture {
        legend: &[
            (Look::Empty, "[3] an element"),
            (Look::Solid, "[→] to its parent"),
            (Look::Fresh, "[1] named by this operation"),
            (Look::Wrong, "[2] torn from its set"),
        ],
        counted: None,
        attempt: Lane::traced(entry(), "joins-members", &input, frames),
        fix: Lane::traced(entry(), "plain", &input, frames),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (input, answer) = stored_input::<String>(entry(), "sample-1");
    snapshot!("sample", picture::sample(input, answer, None));
}
