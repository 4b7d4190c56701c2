//! The picture of one match, game by game.

use studylog_kit::Grid;
use studylog_testkit::picture::{self, Frame, Lane, Look, Panel, Picture};
use studylog_testkit::trace::{capture, capture_only};
use studylog_testkit::{snapshot, stored_input};

use super::Event;
use crate::attempts::script_by_round;
use crate::input::Match;
use crate::{entry, plain};

const NAMES: [&str; 3] = ["P1", "P2", "P3"];

struct Game {
    /// Each of the two players, with a place in that player's script.
    entries: [(usize, usize); 2],
    gestures: [usize; 2],
    winner: usize,
}

/// A program's answer, and its games in the match in which player one shows `scripts[0]`.
fn games(rules: &Match, scripts: [&[usize]; 3], solve: fn(&Match) -> i32) -> (i32, Vec<Game>) {
    let (answer, events) = capture(|| solve(rules));
    let is_ours = |event: &Event| matches!(event, Event::Began(order) if order == scripts[0]);
    let mut games = Vec::new();
    for event in events.iter().skip_while(|event| !is_ours(event)).skip(1) {
        let &Event::Played(pair, places, winner) = event else { break };
        let entries = pair.map(|player| (player, places[player]));
        let gestures = entries.map(|(player, place)| scripts[player][place]);
        games.push(Game { entries, gestures, winner });
    }
    (answer, games)
}

fn wins_of(player: usize, games: &[Game]) -> usize {
    games.iter().filter(|game| game.winner == player).count()
}

/// A row for each player: the name, then `length` cells.
fn by_player(length: usize, cell: impl Fn(usize, usize) -> String) -> Grid<String> {
    Grid::from_fn(3, length + 1, |(player, col)| match col {
        0 => Look::Bare.with(NAMES[player]),
        _ => cell(player, col - 1),
    })
}

fn scripts_panel(scripts: [&[usize]; 3], games: &[Game]) -> Panel {
    let used = Vec::from_iter(games.iter().flat_map(|game| game.entries));
    let now = &used[used.len() - 2..];
    let cells = by_player(8, |player, place| {
        let is_passed = used.iter().any(|&(who, at)| who == player && at > place);
        match scripts[player].get(place).map(|gesture| gesture + 1) {
            None => Look::Bare.blank(),
            Some(gesture) if now.contains(&(player, place)) => Look::Fresh.with(gesture),
            Some(gesture) if used.contains(&(player, place)) => Look::Seen.with(gesture),
            Some(gesture) if is_passed => Look::Wrong.with(gesture),
            Some(gesture) => Look::Empty.with(gesture),
        }
    });
    Panel::new("The start of each script", 100, &cells)
}

fn wins_panel(rules: &Match, games: &[Game]) -> Panel {
    let cells = by_player(rules.wins_needed, |player, win| {
        if win < wins_of(player, games) {
            Look::Route.with("★")
        } else {
            Look::Empty.blank()
        }
    });
    Panel::new("Wins", 44, &cells)
}

fn table_panel(rules: &Match, game: &Game) -> Panel {
    let side = rules.gestures() + 1;
    let cells = Grid::from_fn(side, side, |cell| match cell {
        (0, 0) => Look::Bare.blank(),
        (0, gesture) | (gesture, 0) => Look::Bare.with(gesture),
        (row, col) => {
            let look = if [row - 1, col - 1] == game.gestures { Look::Fresh } else { Look::Empty };
            match rules.beats[(row - 1, col - 1)] {
                true => look.with("W"),
                false if row == col => look.with("="),
                false => look.with("L"),
            }
        }
    });
    Panel::new("Row against column", 44, &cells)
}

fn caption(rules: &Match, games: &[Game]) -> String {
    let Game { entries, gestures, winner } = games[games.len() - 1];
    let shows = |side: usize| {
        let (player, place) = entries[side];
        format!("{} shows {} (entry {})", NAMES[player], gestures[side] + 1, place + 1)
    };
    let draw = if gestures[0] == gestures[1] { "A draw goes to the later player, so " } else { "" };
    let prize = if wins_of(winner, games) == rules.wins_needed { " the match" } else { "" };
    let number = games.len();
    format!("Game {number}: {}, {}. {draw}{} wins{prize}.", shows(0), shows(1), NAMES[winner])
}

#[test]
fn picture() {
    let (rules, right) = stored_input::<Match>(entry(), "sitting-out");
    let is_match = |event: &Event| matches!(event, Event::Began(_));
    let (_, matches) = capture_only(is_match, || plain::solve(&rules));
    let Some(Event::Began(winning_order)) = matches.last() else { panic!("no match was played") };
    let scripts = [&winning_order[..], &rules.scripts[0], &rules.scripts[1]];
    let (_, right_games) = games(&rules, scripts, plain::solve);

    let lane = |name, solve| {
        let (answer, games) = games(&rules, scripts, solve);
        let frame = |(index, game): (usize, &Game)| {
            let so_far = &games[..=index];
            let panels = vec![
                scripts_panel(scripts, so_far),
                wins_panel(&rules, so_far),
                table_panel(&rules, game),
            ];
            // A wrong gesture is harmless until it changes a winner.
            let is_changed = right_games.get(index).is_some_and(|it| it.winner != game.winner);
            Frame::new(caption(&rules, so_far), panels).harmful_if(is_changed)
        };
        Lane::new(name, answer, games.iter().enumerate().map(frame).collect())
    };
    let picture = Picture {
        legend: &[
            (Look::Bare, "[P1] player one"),
            (Look::Empty, "[2] a gesture to come"),
            (Look::Fresh, "[2] in this game"),
            (Look::Seen, "[2] shown before"),
            (Look::Wrong, "[2] skipped"),
            (Look::Route, "[★] a win"),
            (Look::Empty, "[W] the row's gesture wins"),
            (Look::Empty, "[L] it loses"),
            (Look::Empty, "[=] a draw, which goes to the player with the higher number"),
        ],
        counted: None,
        attempt: lane("script-by-round", script_by_round::solve),
        fix: lane("plain", plain::solve),
    };
    snapshot!("picture", picture.checked(right));
}

#[test]
fn sample() {
    let (rules, answer) = stored_input::<Match>(entry(), "sample-1");
    // The chapter says that gesture 3, and then gesture 1, wins.
    assert!(plain::player_one_wins(&rules, &[2, 0, 1]));
    snapshot!("sample", picture::sample(rules, answer, None));
}
