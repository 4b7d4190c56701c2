/// The best run that ends on a number either starts there, or continues the one before.
pub fn solve(input: &str) -> i32 {
    let (mut best, mut running) = (i32::MIN, 0);
    for word in input.split_whitespace().skip(1) {
        running = word.parse::<i32>().expect("a number") + running.max(0);
        best = best.max(running);
    }
    best
}
