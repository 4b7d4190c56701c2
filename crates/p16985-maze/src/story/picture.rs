//! The picture of one cube being stacked, turned and searched.

use studylog_kit::Grid;
use studylog_testkit::picture::{Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture_only, route};
use studylog_testkit::{snapshot, stored_input};

use super::{prepared, run, Event};
use crate::attempts::turn_in_place;
use crate::entry;
use crate::input::{Cube, Maze, Plate};
use crate::plain::{self, Spot, ENTRANCE, EXIT};

/// An order of the plates, and the turns of each layer.
type Choice = ([usize; 5], [usize; 5]);

/// The events before the first cube, and those of one cube.
fn events_of(choice: Choice, solve: impl FnOnce() -> i32) -> (i32, Vec<Event>) {
    let mut wanted = true;
    let keep = move |event: &Event| {
        if let Event::Chose(order, turns) = *event {
            wanted = (order, turns) == choice;
        }
        wanted
    };
    capture_only(keep, solve)
}

/// The first cube in which `plain` finds its answer.
fn winning_choice(maze: &Maze) -> Choice {
    let keep = |event: &Event| matches!(event, Event::Chose(..) | Event::Escaped(_));
    let (answer, events) = capture_only(keep, || plain::solve(maze));
    let winner = events.windows(2).find_map(|pair| match *pair {
        [Event::Chose(order, turns), Event::Escaped(moves)] if moves == answer => {
            Some((order, turns))
        }
        _ => None,
    });
    winner.expect("a cube with a route")
}

/// What is drawn of one program's cube.
#[derive(Default)]
struct Scene {
    cube: Vec<Plate>,
    /// What the layers should be.
    right: Vec<Plate>,
    reached: Vec<(Spot, i32)>,
    route: Vec<Spot>,
}

impl Scene {
    fn cell(&self, spot @ [layer, row, col]: Spot) -> String {
        let Some(plate) = self.cube.get(layer) else { return Look::Bare.blank() };
        let newest = self.reached.last().map(|&(_, moves)| moves);
        match self.reached.iter().find(|&&(at, _)| at == spot) {
            Some((_, moves)) if self.route.contains(&spot) => Look::Route.with(moves),
            Some(&(_, moves)) if Some(moves) == newest => Look::Fresh.with(moves),
            Some((_, moves)) => Look::Seen.with(moves),
            None => match (plate[row][col], self.right[layer][row][col]) {
                (false, true) => Look::Wrong.with("✕"),
                (true, false) => Look::Wrong.with("+"),
                (true, true) => Look::Empty.blank(),
                (false, false) => Look::Solid.blank(),
            },
        }
    }

    fn frame(&self, caption: String, turning: Option<usize>) -> Frame {
        let panel = |layer: usize| {
            let cells = Grid::from_fn(5, 5, |(row, col)| self.cell([layer, row, col]));
            let panel = Panel::new(format!("Layer {layer}"), 31, &cells);
            if turning == Some(layer) {
                panel.turning()
            } else {
                panel
            }
        };
        Frame::new(caption, (0..5).map(panel).collect())
    }
}

/// `plates` and `right` hold each layer's plate as read and after each of its turns.
fn frames(
    (order, turns): Choice,
    plates: &[Plate],
    right: &[Plate],
    events: &[Event],
) -> Vec<Frame> {
    let (mut scene, mut frames) = (Scene::default(), Vec::new());
    let stages = (0..5).flat_map(|layer| (0..=turns[layer]).map(move |turn| (layer, turn)));
    for ((layer, turn), (&plate, &right)) in stages.zip(plates.iter().zip(right)) {
        scene.cube.splice(layer.., [plate]);
        scene.right.splice(layer.., [right]);
        let pairs = plate.as_flattened().iter().zip(right.as_flattened());
        let caption = match (turn, pairs.filter(|(one, other)| one != other).count()) {
            (0, _) => format!("Plate {} of the input becomes layer {layer}.", order[layer]),
            (_, 0) => format!("Layer {layer} turns left."),
            (_, wrong) => format!("Layer {layer} turns left. Cells now wrong: {wrong}."),
        };
        frames.push(scene.frame(caption, (turn > 0).then_some(layer)));
    }

    let (mut steps, mut reached) = (Vec::new(), Vec::new());
    if Cube::try_from(&scene.cube[..]).expect("five layers")[0][0][0] {
        reached.push((ENTRANCE, 0));
    }
    for event in events {
        match *event {
            Event::Visited(spot, moves) => reached.push((spot, moves)),
            Event::Reached(from, to, moves) => {
                steps.push((from, to));
                reached.push((to, moves));
            }
            _ => {}
        }
    }
    for level in reached.chunk_by(|one, other| one.1 == other.1) {
        scene.reached.extend(level);
        frames.push(scene.frame(format!("The cells at distance {}.", level[0].1), None));
        if level.iter().any(|&(spot, _)| spot == EXIT) {
            scene.route = route(&steps, EXIT);
            frames.push(scene.frame(format!("The route takes {} moves.", level[0].1), None));
            return frames;
        }
    }
    frames.push(scene.frame("Stuck. The cube that should have won has no route.".into(), None));
    frames
}

#[test]
fn picture() {
    let (maze, answer) = stored_input(entry(), "sample-5");
    let choice @ (order, turns) = winning_choice(&maze);
    let (fixed, fix_events) = events_of(choice, || plain::solve(&maze));
    let (wrong, events) = events_of(choice, || run(&turn_in_place::DRAFT, &maze));

    // `plain` prepares four turns of every plate up front; this cube uses some of them.
    let all_turns = prepared(&fix_events);
    let used = |layer: usize| &all_turns[4 * order[layer]..][..=turns[layer]];
    let right = [0, 1, 2, 3, 4].map(used).concat();
    let picture = Picture {
        legend: &[
            (Look::Solid, "shut"),
            (Look::Empty, "open"),
            (Look::Wrong, "✕ lost in a turn, + gained"),
            (Look::Seen, "reached, at this distance"),
            (Look::Fresh, "just reached"),
            (Look::Route, "the route"),
        ],
        counted: None,
        attempt: Lane::new(
            "turn-in-place",
            wrong,
            frames(choice, &prepared(&events), &right, &events),
        ),
        fix: Lane::new("plain", fixed, frames(choice, &right, &right, &fix_events)),
    };
    snapshot!("picture", picture.checked(answer));
}
