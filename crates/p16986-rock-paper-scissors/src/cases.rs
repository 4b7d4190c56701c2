//! The test suite, and ways to make a match smaller.
//!
//! A random match with many gestures can nearly always be won. The cases that tell programs apart
//! lie on the edge, where one changed entry changes the answer.

use std::array::from_fn;

use studylog_kit::Grid;
use studylog_problem::shrink::{cut, Candidates};
use studylog_problem::{Dice, Suite};

use crate::fast::solve;
use crate::input::{Match, SCRIPT_LENGTH};

/// The wins needed, the table, and the scripts, which repeat to fill their length.
type Sketch = (usize, &'static str, [&'static str; 2]);

/// Matches that only the order 1, 2, 3, ... wins. Found by hill climbing on the number of winners.
const ONE_WINNER: &[Sketch] = &[
    (1, "12 01", ["2211222111", "2112221222"]),
    (2, "120 012 201", ["2313232133", "2123321122"]),
    (2, "1000 2102 2212 2001", ["1423344412", "3414213411"]),
    (4, "12220 01222 00100 00210 20221", ["4211143514", "5535452455"]),
    (4, "122222 010000 021222 020102 020212 020001", ["3361151444", "2354263215"]),
    (5, "1222220 0100000 0210000 0221220 0220102 0220210 2222021", ["4427114476", "2114636352"]),
    (
        5,
        "10002000 21222222 20102200 20212222 00001000 20002100 20202210 20202221",
        ["1865357852", "2482223176"],
    ),
    (
        5,
        "102022200 212220222 001020000 202122222 000012000 022001000 002022100 202022212 202022201",
        ["4568547712", "4448424971"],
    ),
];

/// Lost, but only after plain backtracking has tried about 1.7 million positions.
const LOST_LATE: Sketch = (
    6,
    "102200000 210200200 021222020 000100000 220212020 220201020 202222120 220200010 222222221",
    ["49484937828299999999", "83941299499499999999"],
);

pub fn suite(suite: &mut Suite<Match>) {
    for sketch in ONE_WINNER {
        let rules = drawn(sketch);
        let last = rules.gestures() - 1;
        let name = |order: &str| format!("only-the-{order}-order-of-{}", last + 1);
        suite.add(name("last"), renamed(&rules, |gesture| last - gesture));
        suite.add(name("first"), rules);
    }
    for (gestures, wins) in [(1, 1), (1, 6), (2, 2), (5, 6), (6, 6), (7, 6), (9, 1), (9, 6)] {
        let name = |rivals: &str| format!("{gestures}-gestures-{wins}-wins-{rivals}");
        let top = gestures - 1;
        for (rivals, shown) in [("weak", [0, 0]), ("strong", [top, top]), ("mixed", [0, top])] {
            let beats = Grid::from_fn(gestures, gestures, |(row, col)| row > col);
            let scripts = shown.map(|gesture| [gesture; SCRIPT_LENGTH]);
            suite.add(name(rivals), Match { wins_needed: wins, beats, scripts });
        }
    }
    suite.add("lost-late", drawn(&LOST_LATE));

    // With few gestures to spare, the edge is where every one of them is needed.
    let sizes = [(2, 1), (3, 2), (4, 2), (4, 3), (5, 3), (5, 4), (6, 3), (6, 4), (6, 5), (7, 4)];
    let large = [(7, 5), (7, 6), (8, 4), (8, 5), (8, 6), (9, 3), (9, 4), (9, 5), (9, 6)];
    for (gestures, wins) in sizes.into_iter().chain(large) {
        let count = if gestures < 8 { 10 } else { 6 };
        for (answer, name) in ["just-lost", "just-won"].into_iter().enumerate() {
            suite.generate(&format!("{name}-{gestures}-{wins}"), count, |dice| {
                edge(dice, gestures, wins)[answer].clone()
            });
        }
    }
}

pub fn smaller(rules: &Match) -> Candidates<'_, Match> {
    let removable = (0..rules.gestures()).filter(|_| rules.gestures() > 1);
    let fewer_gestures = removable.map(|gone| Match {
        beats: cut(&rules.beats, gone..gone + 1, gone..gone + 1),
        scripts: rules.scripts.map(|script| script.map(|it| it - usize::from(it >= gone.max(1)))),
        ..*rules
    });
    let fewer_wins =
        (1..rules.wins_needed).map(|wins_needed| Match { wins_needed, ..rules.clone() });
    // Ones in place of the entries that do not matter leave the others in plain sight.
    let duller = (0..SCRIPT_LENGTH).flat_map(|from| [(0, from), (1, from)]).map(|(rival, from)| {
        let mut duller = rules.clone();
        duller.scripts[rival][from..].fill(0);
        duller
    });
    Box::new(fewer_gestures.chain(fewer_wins).chain(duller).filter(move |other| other != rules))
}

fn drawn(&(wins_needed, table, scripts): &Sketch) -> Match {
    let rows: Vec<_> = table.split(' ').map(str::as_bytes).collect();
    let beats = Grid::from_fn(rows.len(), rows.len(), |(row, col)| rows[row][col] == b'2');
    let script =
        |digits: &str| from_fn(|game| usize::from(digits.as_bytes()[game % digits.len()] - b'1'));
    Match { wins_needed, beats, scripts: scripts.map(script) }
}

/// The same match with other names for the gestures. `name` must be its own inverse.
fn renamed(rules: &Match, name: impl Fn(usize) -> usize) -> Match {
    let entry = |(row, col)| rules.beats[(name(row), name(col))];
    let beats = Grid::from_fn(rules.gestures(), rules.gestures(), entry);
    Match { beats, scripts: rules.scripts.map(|script| script.map(&name)), ..*rules }
}

/// A lost match and a won one that differ in one script entry.
fn edge(dice: &mut Dice, gestures: usize, wins_needed: usize) -> [Match; 2] {
    loop {
        let mut ranks: Vec<usize> = (0..gestures).collect();
        dice.shuffle(&mut ranks);
        // A pecking order with a few upsets, so that some gestures are hard to beat.
        let mut beats = Grid::from_fn(gestures, gestures, |_| false);
        for (high, low) in beats.cells().filter(|(high, low)| high > low) {
            let pair = (ranks[high], ranks[low]);
            beats[if dice.percent(15) { (pair.1, pair.0) } else { pair }] = true;
        }
        let scripts = from_fn(|_| from_fn(|_| dice.roll(0..=gestures - 1)));
        let mut rules = Match { wins_needed, beats, scripts };
        let is_won = solve(&rules) == 1;
        for _ in 0..60 {
            let rolls = [(); 3].map(|()| dice.roll(0..=gestures - 1));
            let rank = if is_won { rolls.into_iter().max() } else { rolls.into_iter().min() };
            let before = rules.clone();
            rules.scripts[dice.roll(0..=1)][dice.roll(0..=2 * wins_needed - 1)] =
                ranks[rank.unwrap_or(0)];
            if (solve(&rules) == 1) != is_won {
                return if is_won { [rules, before] } else { [before, rules] };
            }
        }
    }
}

#[test]
fn only_the_first_order_wins_where_the_name_says_so() {
    for rules in ONE_WINNER.iter().map(drawn) {
        let mut order: Vec<usize> = (0..rules.gestures()).collect();
        assert!(crate::plain::player_one_wins(&rules, &order));
        while studylog_kit::next_permutation(&mut order) {
            assert!(!crate::plain::player_one_wins(&rules, &order), "{order:?} wins too");
        }
    }
}
