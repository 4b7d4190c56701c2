//! The test suite, and ways to make a board smaller.
//!
//! On a random board most rules never matter. So each generator climbs towards boards on which
//! one of them does: boards where the answer changes if that rule is bent.

use std::collections::VecDeque;

use studylog_problem::shrink::Candidates;
use studylog_problem::{Dice, Suite};

use crate::input::{Board, GOAL, MOST_OF_EACH};
use crate::plain::solve;

/// Where a roll leaves the piece under a bent rule: from the square, the landing, and its link.
type Bent = fn(usize, usize, usize) -> Option<usize>;

const BENT_RULES: [(&str, Bent); 6] = [
    ("needs-a-snake", |_, landing, next| (next >= landing).then_some(next)),
    ("needs-to-fall-behind", |square, _, next| (next > square).then_some(next)),
    ("snakes-are-in-the-way", |_, landing, next| Some(next.max(landing))),
    ("needs-a-short-ladder", |_, landing, next| {
        (!(1..7).contains(&next.wrapping_sub(landing))).then_some(next)
    }),
    ("needs-a-short-plain-roll", |square, landing, next| {
        (next != landing || landing == GOAL.min(square + 6)).then_some(next)
    }),
    ("a-ladder-is-in-the-way", |square, landing, next| {
        Some(if landing == square + 6 { next.min(landing) } else { next })
    }),
];

/// The one best route goes up a ladder, down all three snakes, and up the other ladder.
const ZIGZAG: [(usize, usize); 5] = [(6, 49), (35, 94), (38, 31), (47, 36), (50, 46)];

pub fn suite(suite: &mut Suite<Board>) {
    let mut add = |name: &str, links: Vec<(usize, usize)>| suite.add(name, Board { links });
    let snakes = |heads: &[usize]| heads.iter().copied().zip(20..).collect::<Vec<_>>();
    add("fewest-rolls", vec![(2, 99), (4, 3)]);
    add("last-roll-is-six", vec![(7, 94), (4, 3)]);
    add("just-too-far-for-two", vec![(8, 93), (4, 3)]);
    add("links-do-not-help", vec![(98, 99), (4, 3)]);
    add("five-snakes-before-the-goal", [vec![(2, 93)], snakes(&[95, 96, 97, 98, 99])].concat());
    add("ladder-over-six-snakes", [vec![(50, 57)], snakes(&[51, 52, 53, 54, 55, 56])].concat());
    add(
        "long-ladder-is-a-trap",
        [vec![(2, 80), (60, 95)], snakes(&[81, 82, 83, 84, 85, 86])].concat(),
    );
    for face in 1..=6 {
        let heads: Vec<_> = (61..=66).filter(|&head| head != 60 + face).collect();
        add(&format!("first-roll-is-{face}"), vec![(1 + face, 99), (50, 40)]);
        add(&format!("only-a-{face}-gets-through"), [vec![(2, 60)], snakes(&heads)].concat());
    }
    add("zigzag", ZIGZAG.to_vec());

    for (name, bent) in BENT_RULES {
        suite.generate(name, 12, |dice| {
            climbed(dice, 500, |board| {
                rolls_under(bent, board).abs_diff(solve(board)).min(3) as i32
            })
        });
    }
    suite.generate("most-rolls", 16, |dice| climbed(dice, 2500, solve));
    suite.generate("most-snakes-needed", 12, |dice| climbed(dice, 1500, snakes_needed));
    suite.generate("zigzag-changed", 6, |dice| {
        dice.climb(Board { links: ZIGZAG.to_vec() }, 600, changed, snakes_needed)
    });
    suite.generate("most-links-needed", 24, |dice| {
        climbed(dice, 300, |board| {
            let rolls = solve(board);
            (0..board.links.len()).filter(|&at| solve(&without(board, at)) != rolls).count() as i32
        })
    });
    // A program that reads too few links, or has too little room for them, loses one of these.
    for (name, at) in
        [("first-ladder", 0), ("last-ladder", 14), ("first-snake", 15), ("last-snake", 29)]
    {
        suite.generate(&format!("{name}-of-15-matters"), 3, |dice| {
            let start = random(dice, MOST_OF_EACH, MOST_OF_EACH);
            dice.climb(start, 800, changed, |board| solve(board) != solve(&without(board, at)))
        });
    }
    suite.generate("random", 30, |dice| climbed(dice, 0, |_| 0));
}

/// The fewest rolls under a bent rule, or -1.
fn rolls_under(bent: Bent, board: &Board) -> i32 {
    let leads_to = board.leads_to();
    let mut seen = [false; GOAL + 1];
    seen[1] = true;
    let mut todo = VecDeque::from([(1, 0)]);
    while let Some((square, rolls)) = todo.pop_front() {
        if square == GOAL {
            return rolls;
        }
        for die in 1..=6 {
            let landing = square + die;
            if landing > GOAL {
                break;
            }
            let next = bent(square, landing, leads_to[landing]);
            if let Some(next) = next.filter(|&next| !seen[next]) {
                seen[next] = true;
                todo.push_back((next, rolls + 1));
            }
        }
    }
    -1
}

pub fn smaller(board: &Board) -> Candidates<'_, Board> {
    Box::new((0..board.links.len()).map(|at| without(board, at)))
}

/// The fewest snakes on a best route. Each sweep up the board can follow one more.
fn snakes_needed(board: &Board) -> i32 {
    let (leads_to, best) = (board.leads_to(), solve(board));
    let mut rolls = [GOAL as i32; GOAL + 1];
    rolls[1] = 0;
    let sweep = |_: &i32| {
        for square in 1..GOAL {
            for &next in leads_to[square + 1..].iter().take(6) {
                rolls[next] = rolls[next].min(rolls[square] + 1);
            }
        }
        rolls[GOAL] > best
    };
    (0..).take_while(sweep).count() as i32
}

fn without(board: &Board, at: usize) -> Board {
    let mut links = board.links.clone();
    links.remove(at);
    Board { links }
}

fn random(dice: &mut Dice, ladders: usize, snakes: usize) -> Board {
    loop {
        let mut squares: Vec<_> = (2..GOAL).collect();
        dice.shuffle(&mut squares);
        let link = |(index, ends): (usize, &[usize])| match (ends[0] < ends[1]) == (index < ladders)
        {
            true => (ends[0], ends[1]),
            false => (ends[1], ends[0]),
        };
        let board = Board {
            links: squares.chunks(2).take(ladders + snakes).enumerate().map(link).collect(),
        };
        if board.can_be_won() {
            return board;
        }
    }
}

fn climbed(dice: &mut Dice, steps: usize, score: impl Fn(&Board) -> i32) -> Board {
    let (ladders, snakes) = (dice.roll(1..=MOST_OF_EACH), dice.roll(1..=2 * MOST_OF_EACH));
    let start = random(dice, ladders, snakes.min(MOST_OF_EACH));
    dice.climb(start, steps, changed, score)
}

/// Moves one end of one link, often to just beside another. An illegal change is no change.
fn changed(board: &Board, dice: &mut Dice) -> Board {
    let mut links = board.links.clone();
    let at = dice.roll(0..=links.len() - 1);
    let near = dice.pick(&links).0 + dice.roll(0..=4);
    let square =
        if dice.percent(50) { near.clamp(4, GOAL + 1) - 2 } else { dice.roll(2..=GOAL - 1) };
    let (from, to) = links[at];
    links[at] = if dice.percent(60) { (square, to) } else { (from, square) };

    let is_free = board.links.iter().all(|&(from, to)| from != square && to != square);
    let is_legal = is_free && (links[at].0 < links[at].1) == (from < to);
    Some(Board { links }).filter(|it| is_legal && it.can_be_won()).unwrap_or_else(|| board.clone())
}

#[test]
fn the_zigzag_needs_all_its_snakes() {
    assert_eq!(snakes_needed(&Board { links: ZIGZAG.to_vec() }), 3);
}
