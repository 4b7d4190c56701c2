//! A stack holds the seconds whose price has not yet fallen. Their prices rise towards its top, so
//! a new price ends the wait of those at the top alone. What is never popped lasts to the end.
//!
//! O(n), for n prices.

const MOST_SECONDS: usize = 20_000_000;

pub fn solution(prices: Vec<u32>) -> Vec<usize> {
    let mut durations: Vec<usize> = (0..prices.len()).rev().collect();
    let mut waiting: Vec<usize> = Vec::new();
    for (now, &price) in prices.iter().enumerate() {
        while let Some(second) = waiting.pop_if(|second| prices[*second] > price) {
            durations[second] = now - second;
        }
        waiting.push(now);
    }
    durations
}

pub fn promise(prices: Vec<u32>) -> Result<(), String> {
    let seconds: usize = solution(prices).iter().sum();
    if seconds > MOST_SECONDS {
        return Err("the answer's items add up to more than 20 million".into());
    }
    Ok(())
}
