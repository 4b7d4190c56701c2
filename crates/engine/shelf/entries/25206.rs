//! A weighted mean: each grade's points count as many times as the subject has credits. A passed
//! subject is left out of both sums, but a failed one still adds its credits.
//!
//! O(1), since there are always 20 subjects.

use crate::toolbox::Input;

const SUBJECT_COUNT: usize = 20;

pub fn solve(input: &mut Input) -> String {
    let mut total_points = 0.0;
    let mut total_credits = 0.0;
    for _ in 0..SUBJECT_COUNT {
        let _subject = input.word();
        let credits: f64 = input.read();
        let grade = input.word();
        if grade != "P" {
            total_points += credits * points_of(grade);
            total_credits += credits;
        }
    }
    format!("{:.6}", total_points / total_credits)
}

fn points_of(grade: &str) -> f64 {
    match grade {
        "A+" => 4.5,
        "A0" => 4.0,
        "B+" => 3.5,
        "B0" => 3.0,
        "C+" => 2.5,
        "C0" => 2.0,
        "D+" => 1.5,
        "D0" => 1.0,
        "F" => 0.0,
        _ => unreachable!("`{grade}` is not a grade with points"),
    }
}
