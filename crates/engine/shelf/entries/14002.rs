//! Dynamic programming. The longest increasing subsequence that ends at a number extends the best one
//! that ends at a smaller number before it. Each number remembers that one, to walk back from the end.
//!
//! O(n²).

use crate::toolbox::{spaced, Input, Output};

pub fn solve(input: &mut Input) -> String {
    let count = input.read();
    let numbers: Vec<i64> = input.list(count);

    let mut length = vec![1; count];
    let mut previous = vec![None; count];
    let mut best_end = 0;
    for end in 0..count {
        for before in 0..end {
            if numbers[before] < numbers[end] && length[before] + 1 > length[end] {
                length[end] = length[before] + 1;
                previous[end] = Some(before);
            }
        }
        if length[end] > length[best_end] {
            best_end = end;
        }
    }

    let mut chosen = Vec::new();
    let mut position = Some(best_end);
    while let Some(index) = position {
        chosen.push(numbers[index]);
        position = previous[index];
    }
    chosen.reverse();
    format!("{}\n{}", chosen.len(), spaced(chosen))
}

/// Any increasing subsequence of the greatest length is right.
pub fn check(input: &mut Input, answer: &mut Input, output: &mut Output) -> Result<(), String> {
    let count = input.read();
    let mut unused = input.list::<i64>(count).into_iter();
    let length = answer.read();
    output.expect("the length", length)?;

    let mut last = 0;
    for _ in 0..length {
        let number = output.number("a number of the subsequence", 1..=1000)?;
        if number <= last {
            return Err(format!("{number} comes after {last}, so the numbers do not increase"));
        }
        if !unused.any(|candidate| candidate == number) {
            return Err(format!("the input has no {number} after the numbers before it"));
        }
        last = number;
    }
    Ok(())
}
