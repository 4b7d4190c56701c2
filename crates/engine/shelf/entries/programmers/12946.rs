//! Recursion. The largest disc can move only when all the others are on the spare peg. So they go
//! there first, the largest moves, and they follow it.
//!
//! O(2ⁿ), which is the number of moves.

pub fn solution(n: u32) -> Vec<Vec<u32>> {
    let mut moves = Vec::new();
    move_tower(n, 1, 3, &mut moves);
    moves
}

fn move_tower(discs: u32, from: u32, to: u32, moves: &mut Vec<Vec<u32>>) {
    if discs == 0 {
        return;
    }
    // The numbers of the three pegs add up to 6.
    let spare = 6 - from - to;
    move_tower(discs - 1, from, spare, moves);
    moves.push(vec![from, to]);
    move_tower(discs - 1, spare, to, moves);
}
