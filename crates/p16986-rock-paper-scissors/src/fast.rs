//! A search over wins and losses, with a bipartite matching to choose the gestures.
//!
//! Who plays next, and what the rivals show, depends only on which of player one's games are won.
//! It does not depend on the gestures that win them. Player one has at most nine games, so there
//! are at most 2⁹ = 512 sequences of results to try, not 9! = 362,880 orders of gestures.
//!
//! A sequence is possible if each of its games can have a gesture of its own that gives the wanted
//! result. That is a bipartite matching of games to gestures. The search adds one game at a time,
//! and extends the matching by an augmenting path (Kuhn's algorithm).

use crate::input::Match;

// The players, as indices.
const ONE: usize = 0;
const TWO: usize = 1;
const THREE: usize = 2;

/// Player one may not repeat a gesture, so this is also the most games that player one can play.
const MAX_GESTURES: usize = 9;

/// 1 if player one can win, else 0.
pub fn solve(rules: &Match) -> i32 {
    i32::from(can_win(rules, Score::default(), &Matching::default(), TWO))
}

// ANCHOR: branch
/// Whether player one, who meets `rival` next, can still win the match.
/// `matching` gives a gesture to each game that player one has played so far.
fn can_win(rules: &Match, score: Score, matching: &Matching, rival: usize) -> bool {
    let game = score.played[ONE];
    // Two games can pass between these tests, so a rival may have one win too many.
    let is_decided = score.wins.iter().any(|&wins| wins >= rules.wins_needed);
    if is_decided || game == rules.gestures() {
        return score.wins[ONE] == rules.wins_needed;
    }
    let winning = gestures_that_beat(rules, score.next_gesture(rules, rival));
    // A draw goes to the rival, so every other gesture loses.
    let losing = GestureSet::all(rules.gestures()).without(winning);

    // Player one wins this game, and meets the rival who sat out.
    if let Some(extended) = matching.with_game(game, winning) {
        let after_win = score.after_game(ONE, rival);
        if can_win(rules, after_win, &extended, other_rival(rival)) {
            return true;
        }
    }
    // Or player one loses it, sits out a game, and meets the winner of that.
    if let Some(extended) = matching.with_game(game, losing) {
        let after_loss = score.after_game(rival, ONE);
        let winner = winner_among_rivals(rules, &after_loss);
        let after_sitting_out = after_loss.after_game(winner, other_rival(winner));
        return can_win(rules, after_sitting_out, &extended, winner);
    }
    false
}
// ANCHOR_END: branch

fn other_rival(rival: usize) -> usize {
    if rival == TWO {
        THREE
    } else {
        TWO
    }
}

/// Who wins if players two and three meet next. A draw goes to player three.
fn winner_among_rivals(rules: &Match, score: &Score) -> usize {
    let two_shows = score.next_gesture(rules, TWO);
    let three_shows = score.next_gesture(rules, THREE);
    if rules.beats[(two_shows, three_shows)] {
        TWO
    } else {
        THREE
    }
}

fn gestures_that_beat(rules: &Match, shown: usize) -> GestureSet {
    let mut winning = GestureSet::default();
    for gesture in 0..rules.gestures() {
        if rules.beats[(gesture, shown)] {
            winning.insert(gesture);
        }
    }
    winning
}

/// How many games each player has played and won.
#[derive(Clone, Copy, Default)]
struct Score {
    played: [usize; 3],
    wins: [usize; 3],
}

impl Score {
    fn next_gesture(&self, rules: &Match, rival: usize) -> usize {
        // Player one has no script, so the first script is player two's.
        let script = &rules.scripts[rival - TWO];
        script[self.played[rival]]
    }

    /// A copy with one more game in it.
    fn after_game(mut self, winner: usize, loser: usize) -> Score {
        self.played[winner] += 1;
        self.played[loser] += 1;
        self.wins[winner] += 1;
        self
    }
}

/// A different gesture for each of player one's games.
#[derive(Clone, Copy, Default)]
struct Matching {
    /// For each game, the gestures that give its wanted result.
    allowed: [GestureSet; MAX_GESTURES],
    /// For each gesture, the game that it is used in.
    used_in: [Option<u8>; MAX_GESTURES],
}

impl Matching {
    /// A copy in which `game` has one of the `allowed` gestures, if every game can still have one.
    fn with_game(mut self, game: usize, allowed: GestureSet) -> Option<Matching> {
        self.allowed[game] = allowed;
        let mut tried = GestureSet::default();
        self.find_gesture(game, &mut tried).then_some(self)
    }

    // ANCHOR: matching
    /// Gives `game` a free gesture, or one whose game can switch to another.
    /// No gesture is `tried` twice, or two games could ask each other to switch for ever.
    fn find_gesture(&mut self, game: usize, tried: &mut GestureSet) -> bool {
        for gesture in 0..MAX_GESTURES {
            if !self.allowed[game].contains(gesture) || tried.contains(gesture) {
                continue;
            }
            tried.insert(gesture);
            let is_available = match self.used_in[gesture] {
                None => true,
                Some(other_game) => self.find_gesture(usize::from(other_game), tried),
            };
            if is_available {
                self.used_in[gesture] = Some(game as u8);
                return true;
            }
        }
        false
    }
    // ANCHOR_END: matching
}

/// A set of gestures. Bit 0 stands for gesture 0, bit 1 for gesture 1, and so on.
#[derive(Clone, Copy, Default)]
struct GestureSet {
    bits: u16,
}

impl GestureSet {
    /// The gestures from 0 to `count - 1`: a power of two, less one, has all its lower bits set.
    fn all(count: usize) -> GestureSet {
        GestureSet { bits: (1 << count) - 1 }
    }

    fn contains(self, gesture: usize) -> bool {
        self.bits & (1 << gesture) != 0
    }

    fn insert(&mut self, gesture: usize) {
        self.bits |= 1 << gesture;
    }

    fn without(self, other: GestureSet) -> GestureSet {
        GestureSet { bits: self.bits & !other.bits }
    }
}
