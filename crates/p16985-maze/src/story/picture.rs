//! The picture of one plate being turned in place, and the drawing of a sample.

use pretty_assertions::assert_eq;
use studylog_kit::Grid;
use studylog_testkit::picture::{self, Drawing, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::{snapshot, stored_input};

use super::cube::{winning_choice, Scene, Work, ENTRANCE, EXIT};
use crate::attempts::{repaired, turn_in_place};
use crate::entry;
use crate::input::{Maze, Plate};
use crate::plain::four_turns;

/// Another plate, and then the five layers.
fn panels(first: Panel, scene: &Scene) -> Vec<Panel> {
    let mut panels = vec![first];
    panels.extend((0..5).map(|layer| scene.panel(format!("Layer {layer}"), layer)));
    panels
}

fn plate_panel(title: &str, plate: &Plate) -> Panel {
    let look = |is_open| if is_open { Look::Empty } else { Look::Solid };
    Panel::new(title, 32, &Grid::from_fn(5, 5, |(row, col)| look(plate[row][col]).blank()))
}

/// A frame for each row of layer 0's one turn, and then for each level of the search.
fn lane(name: &'static str, maze: &Maze, work: &Work, right: &Work, has_copy: bool) -> Lane {
    let given = plate_panel("Plate 0, as given", &maze.plates[0]);
    let mut scene = Scene::of(maze.plates);
    let caption = "The plates are stacked in their order. Layer 0 is about to turn left.";
    let mut frames = vec![Frame::new(caption, panels(given.clone(), &scene))];

    for row in 0..5 {
        scene.cube[0] = work.rows[row];
        scene.right[0] = right.rows[row];
        let source = match has_copy {
            true => plate_panel("Read: the copy", &maze.plates[0]),
            false => plate_panel("Read: layer 0", &scene.cube[0]),
        };
        let col = 4 - row;
        let mut panels = panels(source.arrow(Look::Fresh, (0, col), (4, col)), &scene);
        let mut caption = format!("Column {col} becomes row {row} of layer 0.");
        let wrong = scene.wrong_cells();
        if wrong == 0 {
            panels[1] = panels[1].clone().arrow(Look::Fresh, (row, 0), (row, 4));
        } else {
            caption += &format!(
                " But the turn has written over that column, so {wrong} cells that should be shut \
                 come out open."
            );
        }
        frames.push(Frame::new(caption, panels).harmful_if(wrong > 0));
    }

    scene.reached.push((ENTRANCE, 0));
    for level in work.steps.chunk_by(|one, other| one.2 == other.2) {
        scene.reached.extend(level.iter().map(|&(_, to, moves)| (to, moves)));
        let caption = format!("The search reaches the cells at distance {}.", level[0].2);
        frames.push(Frame::new(caption, panels(given.clone(), &scene)));
        if level.iter().any(|&(_, to, _)| to == EXIT) {
            break;
        }
    }

    scene.route = work.route();
    let caption = if scene.route.is_empty() {
        "The search is stuck in layer 0. No other cube has a route either.".to_owned()
    } else {
        assert_eq!(scene.route.len() as i32 - 1, work.answer, "the route that is drawn");
        format!("A route of {} moves, through cells that should be shut.", work.answer)
    };
    frames.push(Frame::new(caption, panels(given, &scene)));
    Lane::new(name, work.answer, frames)
}

#[test]
fn picture() {
    let (maze, right) = stored_input(entry(), "only-rotation");
    let choice = winning_choice(&maze, turn_in_place::solve);
    assert_eq!(choice, ([0, 1, 2, 3, 4], [1, 0, 0, 0, 0]), "the cube that the captions tell of");
    let attempt = Work::of(&maze, choice, turn_in_place::solve);
    let fix = Work::of(&maze, choice, repaired::solve);
    let picture = Picture {
        legend: &[
            (Look::Solid, "shut"),
            (Look::Empty, "open"),
            (Look::Empty, "[S] the entrance"),
            (Look::Solid, "[S] the entrance, shut"),
            (Look::Empty, "[E] the exit"),
            (Look::Fresh, "[→] the column that is read, and the row that it becomes"),
            (Look::Wrong, "[+] open, but should be shut"),
            (Look::Seen, "[3] reached, in this many moves"),
            (Look::Route, "[3] the route"),
            (Look::Wrong, "[5] reached, but should be shut"),
            (Look::Bare, "Layers, rows and columns count from 0."),
            (Look::Bare, "A move may also go to the same cell of the next layer."),
        ],
        counted: None,
        attempt: lane("turn-in-place", &maze, &attempt, &fix, false),
        fix: lane("repaired", &maze, &fix, &fix, true),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (maze, answer) = stored_input::<Maze>(entry(), "sample-1");
    let choice @ (order, turns) = winning_choice(&maze, repaired::solve);
    let cube = [0, 1, 2, 3, 4].map(|layer| four_turns(maze.plates[order[layer]])[turns[layer]]);
    let mut scene = Scene::of(cube);
    scene.route = Work::of(&maze, choice, repaired::solve).route();
    scene.reached = scene.route.iter().copied().zip(0..).collect();
    assert_eq!((scene.route.len() - 1).to_string(), answer);

    let title = |layer: usize| format!("Plate {}, turns: {}", order[layer], turns[layer]);
    let drawing = Drawing {
        caption: format!("The layers of one best cube, from the top, and its {answer} moves."),
        legend: &[
            (Look::Solid, "shut"),
            (Look::Empty, "open"),
            (Look::Route, "[S] the entrance"),
            (Look::Route, "[3] the route's third move"),
            (Look::Route, "[E] the exit"),
        ],
        panels: (0..5).map(|layer| scene.panel(title(layer), layer)).collect(),
    };
    snapshot!("sample", picture::sample(maze, answer, Some(drawing)));
}
