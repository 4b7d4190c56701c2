use p2493_tower_signals::entry;
use studylog_problem::Dice;
use studylog_testkit::{assert_solutions, standard_tests};

standard_tests!(entry, on_the_shelf);

/// Of all the towers that could receive a signal, the one with the highest number is the nearest.
fn brute_force(heights: &[usize]) -> String {
    let receiver = |tower: usize| {
        let high_enough = (0..tower).filter(|&other| heights[other] >= heights[tower]);
        high_enough.map(|other| other + 1).max().unwrap_or(0).to_string()
    };
    Vec::from_iter((0..heights.len()).map(receiver)).join(" ")
}

#[test]
fn the_solution_agrees_with_brute_force() {
    let mut dice = Dice::new(2493);
    for _ in 0..300 {
        let mut heights = Vec::from_iter(1..=dice.roll(1..=12));
        dice.shuffle(&mut heights);
        let line = Vec::from_iter(heights.iter().map(usize::to_string)).join(" ");
        let text = format!("{}\n{line}\n", heights.len());
        assert_solutions(entry(), &text, brute_force(&heights));
    }
}
