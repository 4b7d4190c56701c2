//! A rival's script moves on in every round, even while that rival sits out.

use studylog_kit::trace;

use crate::input::Match;
use crate::plain::try_orders;

pub fn solve(rules: &Match) -> i32 {
    try_orders(rules, player_one_wins)
}

// ANCHOR: play
/// Plays one match. The players are 0, 1 and 2, and player 0 shows `order`.
pub fn player_one_wins(rules: &Match, order: &[usize]) -> bool {
    trace!(Began(order.to_vec())); // ANCHOR: trace
    let scripts = [order, &rules.scripts[0], &rules.scripts[1]];
    let (mut wins, mut played) = ([0; 3], [0; 3]);
    let mut pair = [0, 1];
    while !wins.contains(&rules.wins_needed) {
        let round = wins.iter().sum();
        let places = pair.map(|player| if player == 0 { played[0] } else { round });
        let [earlier, later] = pair;
        let Some(&gesture) = scripts[earlier].get(places[0]) else {
            return false; // Player 0 has no new gesture left.
        };
        // A draw goes to the later player.
        let earlier_wins = rules.beats[(gesture, scripts[later][places[1]])];
        let winner = if earlier_wins { earlier } else { later };
        trace!(Played { pair, places, winner }); // ANCHOR: trace
        wins[winner] += 1;
        played[earlier] += 1;
        played[later] += 1;
        let waiting = 3 - earlier - later;
        pair = [winner.min(waiting), winner.max(waiting)];
    }
    wins[0] == rules.wins_needed
}
// ANCHOR_END: play
