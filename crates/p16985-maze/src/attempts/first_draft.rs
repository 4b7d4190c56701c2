//! All the bugs at once, as the post had them. The loop that never ends hides the rest.
//!
//! The read before the bounds test is left out: C++ ran past it, but Rust would stop there.

use super::draft::{Draft, REPAIRED};
use super::{counts_cells, failures_compete, input_overwritten, last_search_decides};
use super::{never_reset, shut_entrance, turn_in_place};

pub const DRAFT: Draft = Draft {
    next_turns,
    forget: never_reset::forget,
    competes: failures_compete::competes,
    length: counts_cells::length,
    has_answer: last_search_decides::has_answer,
    may_enter: shut_entrance::may_enter,
    turn: turn_in_place::turn,
    backup: input_overwritten::backup,
    ..REPAIRED
};

// ANCHOR: next_turns
/// Five nested loops, one step at a time. `false` once the outermost has ended.
pub fn next_turns(turns: &mut [usize; 5]) -> bool {
    for layer in (0..5).rev() {
        turns[0] += 1;
        if turns[layer] < 4 {
            return true;
        }
        turns[layer] = 0;
    }
    false
}
// ANCHOR_END: next_turns
