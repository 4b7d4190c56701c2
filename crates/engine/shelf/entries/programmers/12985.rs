//! Players 1 and 2 play match 1, players 3 and 4 play match 2, and so on. The winner takes the
//! match's number, so each round halves both numbers, rounding up. The two have met once their
//! numbers are the same.
//!
//! O(log n), for n players.

pub fn solution(_n: u32, mut a: u32, mut b: u32) -> u32 {
    let mut rounds = 0;
    while a != b {
        a = a.div_ceil(2);
        b = b.div_ceil(2);
        rounds += 1;
    }
    rounds
}
