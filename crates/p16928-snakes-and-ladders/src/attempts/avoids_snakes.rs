//! Going down looks as if it could never help, so no roll may land on a snake.

use crate::input::Board;
use crate::plain::search;

// ANCHOR: solve
pub fn solve(board: &Board) -> i32 {
    let leads_to = board.leads_to();
    search(|_square, landing| Some(leads_to[landing]).filter(|&next| next >= landing))
}
// ANCHOR_END: solve
