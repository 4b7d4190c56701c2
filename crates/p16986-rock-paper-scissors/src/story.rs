//! The chapter's counts, diffs and picture, made by tracing the real code.

use pretty_assertions::assert_eq;
use studylog_kit::Grid;
use studylog_testkit::picture::{Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture, capture_only};
use studylog_testkit::{diff, grouped, snapshot, stored_input};

use crate::attempts::{keeps_searching, script_by_round};
use crate::input::Match;
use crate::{entry, plain};

pub enum Event {
    /// The loop came to one more order.
    Ordered,
    Began(Vec<usize>),
    /// Who played, which entries of their scripts they showed, and who won.
    Played {
        pair: [usize; 2],
        places: [usize; 2],
        winner: usize,
    },
}

#[test]
fn orders_after_a_win_are_wasted() {
    let mut table = "| Input | Answer | Posts' program | Fix |\n|---|--:|--:|--:|\n".to_owned();
    for name in ["sample-1", "sample-4", "sample-5", "sample-7"] {
        let (rules, right) = stored_input::<Match>(entry(), name);
        let [wasteful, fixed] = [keeps_searching::solve, plain::solve].map(|solve| {
            let is_order = |event: &Event| matches!(event, Event::Ordered);
            let (answer, orders) = capture_only(is_order, || solve(&rules));
            assert_eq!(answer.to_string(), right);
            orders.len() as u64
        });
        assert_eq!(wasteful, (1..=rules.gestures() as u64).product::<u64>());
        assert_eq!(fixed < wasteful, right == "1", "only a win lets the fix stop early");
        table += &format!("| `{name}` | {right} | {} | {} |\n", grouped(wasteful), grouped(fixed));
    }
    snapshot!("counts", table);
}

#[test]
fn diffs() {
    let fix = include_str!("plain.rs");
    snapshot!("diff-orders", diff("orders", include_str!("attempts/keeps_searching.rs"), fix));
    snapshot!("diff-play", diff("play", include_str!("attempts/script_by_round.rs"), fix));
}

const NAMES: [&str; 3] = ["P1", "P2", "P3"];

/// A row for each player: the name, then `length` cells.
fn by_player(
    title: &str,
    width: u8,
    length: usize,
    cell: impl Fn(usize, usize) -> String,
) -> Panel {
    let cells = Grid::from_fn(3, length + 1, |(player, col)| match col {
        0 => Look::Bare.with(NAMES[player]),
        _ => cell(player, col - 1),
    });
    Panel::new(title, width, &cells)
}

/// The games of the match in which player one shows `order`.
fn lane(name: &'static str, rules: &Match, order: &[usize], solve: fn(&Match) -> i32) -> Lane {
    let (answer, events) = capture(|| solve(rules));
    let is_ours = |event: &Event| matches!(event, Event::Began(began) if began == order);
    let scripts = [order, &rules.scripts[0], &rules.scripts[1]];
    let (mut wins, mut used, mut frames) = ([0; 3], Vec::new(), Vec::new());
    for event in events.iter().skip_while(|event| !is_ours(event)).skip(1) {
        let &Event::Played { pair, places, winner } = event else { break };
        let now = [0, 1].map(|side| (pair[side], places[side]));
        let shown = now.map(|(player, place)| scripts[player][place]);
        used.extend(now);
        wins[winner] += 1;

        let script_panel = by_player("Scripts", 100, 8, |player, place| {
            let is_passed = used.iter().any(|&(who, at)| who == player && at > place);
            match scripts[player].get(place).map(|gesture| gesture + 1) {
                None => Look::Bare.blank(),
                Some(gesture) if now.contains(&(player, place)) => Look::Fresh.with(gesture),
                Some(gesture) if used.contains(&(player, place)) => Look::Seen.with(gesture),
                Some(gesture) if is_passed => Look::Wrong.with(gesture),
                Some(gesture) => Look::Empty.with(gesture),
            }
        });
        let wins_panel = by_player("Wins", 44, rules.wins_needed, |player, win| {
            if win < wins[player] {
                Look::Route.with("★")
            } else {
                Look::Empty.blank()
            }
        });
        let table = Grid::from_fn(order.len() + 1, order.len() + 1, |cell| match cell {
            (0, 0) => Look::Bare.blank(),
            (0, gesture) | (gesture, 0) => Look::Bare.with(gesture),
            (row, col) => {
                let look = if [row - 1, col - 1] == shown { Look::Fresh } else { Look::Empty };
                look.with(if rules.beats[(row - 1, col - 1)] { "✓" } else { "" })
            }
        });
        let [one, other] =
            [0, 1].map(|side| format!("{} shows {}", NAMES[pair[side]], shown[side] + 1));
        let prize = if wins[winner] == rules.wins_needed { " the match" } else { "" };
        let caption =
            format!("Game {}: {one}, {other}. {} wins{prize}.", frames.len() + 1, NAMES[winner]);
        let panels = vec![script_panel, wins_panel, Panel::new("Row beats column", 44, &table)];
        frames.push(Frame::new(caption, panels));
    }
    Lane::new(name, answer, frames)
}

#[test]
fn picture() {
    let (rules, right) = stored_input(entry(), "sitting-out");
    let (_, events) =
        capture_only(|event| matches!(event, Event::Began(_)), || plain::solve(&rules));
    let Some(Event::Began(winning_order)) = events.last() else { panic!("no match was played") };
    let picture = Picture {
        legend: &[
            (Look::Fresh, "this game"),
            (Look::Seen, "shown before"),
            (Look::Wrong, "skipped"),
            (Look::Route, "a win"),
        ],
        counted: None,
        attempt: lane("script-by-round", &rules, winning_order, script_by_round::solve),
        fix: lane("plain", &rules, winning_order, plain::solve),
    };
    snapshot!("picture", picture.checked(right));
}
