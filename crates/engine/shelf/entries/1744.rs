//! Greedy, after sorting. Products are greatest when the numbers furthest from zero go together,
//! so the numbers above 1 are paired from the top and those below 1 from the bottom. That lets a
//! zero cancel the last negative number. A 1 is always worth more added than multiplied.
//!
//! O(n log n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> i64 {
    let count = input.read();
    let mut numbers: Vec<i64> = input.list(count);
    numbers.sort_unstable();

    let mut below_one = Vec::new();
    let mut above_one = Vec::new();
    let mut ones = 0;
    for number in numbers {
        match number {
            ..=0 => below_one.push(number),
            1 => ones += 1,
            2.. => above_one.push(number),
        }
    }
    above_one.reverse();
    paired_sum(&below_one) + ones + paired_sum(&above_one)
}

/// Multiplies the numbers two by two. One that is left over counts as itself.
fn paired_sum(numbers: &[i64]) -> i64 {
    let mut sum = 0;
    for pair in numbers.chunks(2) {
        sum += pair.iter().product::<i64>();
    }
    sum
}
