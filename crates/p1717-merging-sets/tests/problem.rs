use p1717_merging_sets::entry;
use studylog_problem::Dice;
use studylog_testkit::{assert_solutions, standard_tests};

standard_tests!(entry, on_the_shelf);

#[test]
fn the_solution_agrees_with_brute_force() {
    let mut dice = Dice::new(1717);
    for _ in 0..300 {
        let last_element = dice.roll(1..=10);
        let operation_count = dice.roll(1..=20);
        let mut text = format!("{last_element} {operation_count}\n");
        // Each element has the label of its set, and a union relabels the whole of one set.
        let mut labels = Vec::from_iter(0..=last_element);
        let mut answers = Vec::new();
        for _ in 0..operation_count {
            let operation = dice.roll(0..=1);
            let one = dice.roll(0..=last_element);
            let other = dice.roll(0..=last_element);
            text += &format!("{operation} {one} {other}\n");
            let (old, new) = (labels[one], labels[other]);
            if operation == 0 {
                for label in labels.iter_mut().filter(|label| **label == old) {
                    *label = new;
                }
            } else {
                answers.push(if old == new { "YES" } else { "NO" });
            }
        }
        assert_solutions(entry(), &text, answers.join("\n"));
    }
}
