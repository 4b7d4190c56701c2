//! Tries every order of player one's gestures, and plays the match out for each.

use studylog_kit::{next_permutation, trace};

use crate::input::Match;

/// 1 if player one can win, else 0. At most 9! = 362,880 matches of at most 16 games.
// ANCHOR: orders
pub fn solve(rules: &Match) -> i32 {
    let mut order: Vec<usize> = (0..rules.gestures()).collect();
    loop {
        trace!(Ordered); // ANCHOR: trace
        if player_one_wins(rules, &order) {
            return 1;
        }
        if !next_permutation(&mut order) {
            return 0;
        }
    }
}
// ANCHOR_END: orders

// ANCHOR: play
/// Plays one match. The players are 0, 1 and 2, and player 0 shows `order`.
pub fn player_one_wins(rules: &Match, order: &[usize]) -> bool {
    trace!(Began(order.to_vec())); // ANCHOR: trace
    let scripts = [order, &rules.scripts[0], &rules.scripts[1]];
    let mut places = [0; 3]; // How far each script has got.
    let mut wins = [0; 3];
    let mut earlier = 0;
    let mut later = 1;
    while !wins.contains(&rules.wins_needed) {
        if earlier == 0 && places[0] == order.len() {
            return false; // Player 0 has no new gesture left.
        }
        let one = scripts[earlier][places[earlier]];
        let other = scripts[later][places[later]];
        // A draw goes to the later player.
        let winner = if rules.beats[(one, other)] { earlier } else { later };
        trace!(Played([earlier, later], places, winner)); // ANCHOR: trace
        wins[winner] += 1;
        places[earlier] += 1;
        places[later] += 1;

        let waiting = 3 - earlier - later;
        earlier = winner.min(waiting);
        later = winner.max(waiting);
    }
    wins[0] == rules.wins_needed
}
// ANCHOR_END: play
