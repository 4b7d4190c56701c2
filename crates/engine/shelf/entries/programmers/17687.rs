//! The numbers are written out in base n, one after another, until there are digits enough for t
//! rounds. Player p says the p-th of them, and then every m-th.
//!
//! O(t m).

const DIGITS: &[u8] = b"0123456789ABCDEF";

pub fn solution(n: usize, t: usize, m: usize, p: usize) -> String {
    let mut spoken = Vec::new();
    let mut number = 0;
    while spoken.len() < t * m {
        spoken.extend(digits_of(number, n));
        number += 1;
    }
    (0..t).map(|round| spoken[round * m + p - 1]).collect()
}

fn digits_of(mut number: usize, base: usize) -> Vec<char> {
    let mut digits = Vec::new();
    // The test comes last, so that 0 has a digit too.
    loop {
        digits.push(char::from(DIGITS[number % base]));
        number /= base;
        if number == 0 {
            break;
        }
    }
    digits.reverse();
    digits
}
