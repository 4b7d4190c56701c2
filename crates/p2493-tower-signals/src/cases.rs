//! The cases that are too long to store.

use studylog_problem::Suite;

const MOST_TOWERS: u32 = 500_000;

pub fn suite(suite: &mut Suite<String>) {
    suite.add("rising-towers", towers(1..=MOST_TOWERS));
    suite.add("falling-towers", towers((1..=MOST_TOWERS).rev()));
}

fn towers(heights: impl Iterator<Item = u32>) -> String {
    let heights = Vec::from_iter(heights.map(|height| height.to_string()));
    format!("{}\n{}\n", heights.len(), heights.join(" "))
}
