//! A rival's script moves on in every round, even while that rival sits out.

use studylog_kit::{next_permutation, trace};

use crate::input::Match;

// ANCHOR: program
pub fn solve(rules: &Match) -> i32 {
    let mut order: Vec<usize> = (0..rules.gestures()).collect();
    loop {
        if player_one_wins(rules, &order) {
            return 1;
        }
        if !next_permutation(&mut order) {
            return 0;
        }
    }
}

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
        if earlier == 0 {
            places[0] += 1;
        }
        places[1] += 1;
        places[2] += 1;

        let waiting = 3 - earlier - later;
        earlier = winner.min(waiting);
        later = winner.max(waiting);
    }
    wins[0] == rules.wins_needed
}
// ANCHOR_END: play
// ANCHOR_END: program
