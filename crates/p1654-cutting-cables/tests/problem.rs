use p1654_cutting_cables::entry;
use studylog_problem::Dice;
use studylog_testkit::{assert_solutions, standard_tests};

standard_tests!(entry, on_the_shelf);

fn brute_force(cables: &[usize], needed: usize) -> usize {
    let pieces = |length: usize| cables.iter().map(|cable| cable / length).sum::<usize>();
    (1..=40).filter(|&length| pieces(length) >= needed).max().unwrap()
}

#[test]
fn the_solution_agrees_with_brute_force() {
    let mut dice = Dice::new(1654);
    for _ in 0..300 {
        let cables = Vec::from_iter((0..dice.roll(1..=4)).map(|_| dice.roll(1..=40)));
        let needed = dice.roll(cables.len()..=cables.iter().sum());
        let mut text = format!("{} {needed}\n", cables.len());
        for cable in &cables {
            text += &format!("{cable}\n");
        }
        assert_solutions(entry(), &text, brute_force(&cables, needed));
    }
}
