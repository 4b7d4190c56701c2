//! The test suite, and ways to make a board easier.
//!
//! Deep and unsolvable boards cost a right program its whole search, so there are few of them.

use studylog_problem::shrink::Candidates;
use studylog_problem::{Dice, Suite};

use crate::fast::solve;
use crate::input::Board;
use crate::plain::beside;

pub fn suite(suite: &mut Suite<Board>) {
    let mut dice = Dice::new(1525);
    for slides in 0..=16 {
        suite.add(format!("{slides}-slides"), with_one_way_home(&mut dice, slides));
    }
    // The gap's place decides which moves exist, and a board read as a number may start with 0.
    for gap in 0..9 {
        let walks = std::iter::repeat_with(|| walk(&mut dice, 14));
        let board = walks.take(1000).find(|board| board.gap() == gap).unwrap_or(Board::SOLVED);
        suite.add(format!("gap-at-{gap}"), board);
        if [0, 1, 3, 4, 7].contains(&gap) {
            suite.add(format!("gap-at-{gap}-unsolvable"), with_two_tiles_swapped(board));
        }
    }
    for slides in 17..=23 {
        suite.add(format!("{slides}-slides"), with_one_way_home(&mut dice, slides));
    }
    for slides in 24..=31 {
        suite.add(format!("{slides}-slides"), eased_to(slides, board("867254301")));
    }
    suite.add("the-other-deepest", board("647850321"));
    suite.add("in-order-but-gap-first", board("012345678"));
    suite.add("reversed-gap-first", board("087654321"));
    suite.add("hardest-for-ida-star", board("147238506"));
    suite.add("hard-for-ida-star", board("563802741"));

    for (name, count, slides) in
        [("near", 40, 6..=13), ("far", 80, 14..=17), ("very-far", 24, 18..=21)]
    {
        suite.generate(name, count, |dice| {
            let slides = dice.roll(slides.clone());
            with_one_way_home(dice, slides)
        });
    }
}

/// All boards are one size, so smaller means fewer slides from home, then fewer tiles astray.
pub fn smaller(&board: &Board) -> Candidates<'_, Board> {
    let size = |board: &Board| {
        let astray = board.tiles.iter().zip(Board::SOLVED.tiles).filter(|(a, b)| **a != *b);
        (solve(board).cast_unsigned(), astray.count())
    };
    let mut boards: Vec<_> = (0..solve(&board)).map(|slides| eased_to(slides, board)).collect();
    for one in 0..9 {
        for other in 0..one {
            let mut swapped = board;
            swapped.tiles.swap(one, other);
            boards.push(swapped);
        }
    }
    let own = size(&board);
    boards.retain(|other| size(other) < own);
    boards.sort_by_cached_key(size);
    Box::new(boards.into_iter())
}

fn board(digits: &str) -> Board {
    Board { tiles: std::array::from_fn(|place| digits.as_bytes()[place] - b'0') }
}

fn next_boards(board: Board) -> impl Iterator<Item = Board> {
    beside(board.gap()).into_iter().map(move |place| board.slide(place))
}

/// The board that is `slides` from home on a shortest way from `board`.
pub fn eased_to(slides: i32, board: Board) -> Board {
    let nearer = |board, left| next_boards(board).find(|next| solve(next) == left).unwrap_or(board);
    (slides..solve(&board)).rev().fold(board, nearer)
}

/// A board with only one shortest solution. A search that loses any board on the way, or that
/// trusts a bad estimate, has no other way to fall back on.
fn with_one_way_home(dice: &mut Dice, slides: usize) -> Board {
    let mut trail = vec![Board::SOLVED];
    while trail.len() <= slides {
        let (board, depth) = (trail[trail.len() - 1], trail.len() as i32);
        let next = dice.pick(&next_boards(board).collect::<Vec<_>>());
        let mut others = next_boards(next).filter(|&other| other != board);
        if trail.contains(&next) {
            continue;
        } else if solve(&next) == depth && others.all(|other| solve(&other) > depth) {
            trail.push(next);
        } else {
            trail.truncate(trail.len().saturating_sub(dice.roll(0..=4)).max(1));
        }
    }
    trail[slides]
}

/// `length` or `length + 1` random slides from home, none of which undoes the one before.
fn walk(dice: &mut Dice, length: usize) -> Board {
    let (mut before, mut board) = (Board::SOLVED, Board::SOLVED);
    for _ in 0..length + dice.roll(0..=1) {
        let onward: Vec<_> = next_boards(board).filter(|&next| next != before).collect();
        (before, board) = (board, dice.pick(&onward));
    }
    board
}

/// Swapping two tiles makes a solvable board unsolvable, and the reverse.
fn with_two_tiles_swapped(mut board: Board) -> Board {
    let first = if board.gap() < 2 { 7 } else { 0 };
    board.tiles.swap(first, first + 1);
    board
}
