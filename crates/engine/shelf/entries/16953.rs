//! Work backwards from B. Doubling gives an even number and appending a 1 gives an odd one, so the
//! last step can always be told from the number itself. The steps are undone until the number is no
//! longer above A, or neither step could have made it.
//!
//! O(log B).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> i32 {
    let start: u64 = input.read();
    let mut number: u64 = input.read();

    let mut steps = 0;
    while number > start {
        match number % 10 {
            0 | 2 | 4 | 6 | 8 => number /= 2,
            1 => number /= 10,
            _ => return -1,
        }
        steps += 1;
    }
    if number == start {
        steps + 1
    } else {
        -1
    }
}

/// A random B can almost never be reached, so these are built from the steps, or just miss.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let pairs = [
        ("only-doubling", 1, 1 << 29),
        ("only-appending", 1, 111_111_111),
        ("steps-in-turn", 3, 195_368_421),
        ("appending-first", 7, 5_682),
        ("doubling-to-the-limit", 1_953_125, 1_000_000_000),
        ("appending-to-the-limit", 99_999_999, 999_999_991),
        ("odd-number-halved", 3, 14),
        ("other-digit-appended", 4, 86),
        ("undone-past-the-start", 5, 41),
        // In 32 bits, appending a 1 to this A wraps round to this B.
        ("appending-overflows", 500_000_000, 705_032_705),
    ];
    let mut cases = Vec::new();
    for (name, start, goal) in pairs {
        cases.push((name, format!("{start} {goal}\n")));
    }
    cases
}
