use studylog_problem::shrink::{spans, Candidates};
use studylog_problem::Suite;

fn text(numbers: &[&str]) -> String {
    format!("{}\n{}\n", numbers.len(), numbers.join(" "))
}

pub fn suite(suite: &mut Suite<String>) {
    suite.add("largest-sum", text(&vec!["1000"; 100_000]));
    suite.add("all-negative", text(&["-3", "-1", "-2"]));
    suite.generate("small", 30, |dice| {
        let length = dice.roll(1..=8);
        text(&Vec::from_iter((0..length).map(|_| dice.pick(&["-9", "-2", "0", "1", "7"]))))
    });
}

/// The same list with a part cut out.
pub fn smaller(input: &str) -> Candidates<'_, String> {
    let numbers: Vec<_> = input.split_whitespace().skip(1).collect();
    let cuts = spans(numbers.len());
    Box::new(cuts.map(move |cut| text(&[&numbers[..cut.start], &numbers[cut.end..]].concat())))
}
