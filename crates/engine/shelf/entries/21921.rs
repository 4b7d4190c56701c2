//! A sliding window. When the period moves on by a day, its sum gains the new day and loses the
//! oldest one, so no period has to be added up afresh.
//!
//! O(n).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let day_count = input.read();
    let period: usize = input.read();
    let visits: Vec<u64> = input.list(day_count);

    let mut in_window: u64 = visits[..period].iter().sum();
    let mut most_visits = in_window;
    let mut best_periods = 1;
    for day in period..day_count {
        in_window += visits[day];
        in_window -= visits[day - period];
        if in_window > most_visits {
            most_visits = in_window;
            best_periods = 1;
        } else if in_window == most_visits {
            best_periods += 1;
        }
    }

    if most_visits == 0 {
        "SAD".to_string()
    } else {
        format!("{most_visits}\n{best_periods}")
    }
}
