//! The match depends on which of player one's games are won, not on the gestures that win them.
//!
//! So there are 2⁹ stories to try, not 9! orders. A story can happen if each of its games can be
//! given a gesture of its own that has the wanted result, which is a bipartite matching.

use crate::input::Match;

/// 1 if player one can win, else 0.
pub fn solve(rules: &Match) -> i32 {
    i32::from(Story::default().can_win(rules, 1))
}

/// A match so far. The players are 0, 1 and 2.
#[derive(Clone, Copy, Default)]
struct Story {
    wins: [usize; 3],
    played: [usize; 3],
    /// For each of player 0's games, the gestures that give its result, as bits.
    choices: [u16; 9],
    /// The game that each gesture is used in.
    used_in: [Option<u8>; 9],
}

impl Story {
    // ANCHOR: branch
    /// Player 0 meets `rival` next.
    fn can_win(self, rules: &Match, rival: usize) -> bool {
        let is_decided = self.wins.iter().any(|&wins| wins >= rules.wins_needed);
        if is_decided || self.played[0] == rules.gestures() {
            return self.wins[0] == rules.wins_needed;
        }
        let shown = self.shows(rules, rival);
        let all = 0..rules.gestures();
        let winning = all.fold(0, |bits, it| bits | u16::from(rules.beats[(it, shown)]) << it);
        let losing = !winning & ((1 << rules.gestures()) - 1);

        let after_a_win = |story: Story| story.with_game([0, rival], 0).can_win(rules, 3 - rival);
        let after_a_loss = |story: Story| {
            let story = story.with_game([0, rival], rival);
            let second_wins = rules.beats[(story.shows(rules, 1), story.shows(rules, 2))];
            let winner = if second_wins { 1 } else { 2 };
            story.with_game([1, 2], winner).can_win(rules, winner)
        };
        self.showing(winning).is_some_and(after_a_win)
            || self.showing(losing).is_some_and(after_a_loss)
    }
    // ANCHOR_END: branch

    fn shows(&self, rules: &Match, rival: usize) -> usize {
        rules.scripts[rival - 1][self.played[rival]]
    }

    fn with_game(mut self, pair: [usize; 2], winner: usize) -> Story {
        pair.into_iter().for_each(|player| self.played[player] += 1);
        self.wins[winner] += 1;
        self
    }

    /// The story in which player 0 shows one of `choices` next, if the gestures go round.
    fn showing(mut self, choices: u16) -> Option<Story> {
        let game = self.played[0];
        self.choices[game] = choices;
        self.find_gesture(game as u8, &mut 0).then_some(self)
    }

    // ANCHOR: matching
    /// Gives `game` a free gesture, or one whose game can be given another.
    fn find_gesture(&mut self, game: u8, tried: &mut u16) -> bool {
        for gesture in 0..9 {
            if self.choices[usize::from(game)] & !*tried & 1 << gesture != 0 {
                *tried |= 1 << gesture;
                if self.used_in[gesture].is_none_or(|other| self.find_gesture(other, tried)) {
                    self.used_in[gesture] = Some(game);
                    return true;
                }
            }
        }
        false
    }
    // ANCHOR_END: matching
}
