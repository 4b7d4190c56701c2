use p12865_packing_a_knapsack::entry;
use studylog_problem::Dice;
use studylog_testkit::{assert_solutions, standard_tests};

standard_tests!(entry, on_the_shelf);

/// Tries the first item both ways, and so every subset of the items.
fn brute_force(items: &[(usize, usize)], room: usize) -> usize {
    let Some((&(weight, value), others)) = items.split_first() else { return 0 };
    let without_it = brute_force(others, room);
    if weight > room {
        return without_it;
    }
    without_it.max(value + brute_force(others, room - weight))
}

#[test]
fn the_solution_agrees_with_brute_force() {
    let mut dice = Dice::new(12865);
    for _ in 0..300 {
        let item_count = dice.roll(1..=8);
        let capacity = dice.roll(1..=20);
        let items = Vec::from_iter((0..item_count).map(|_| (dice.roll(1..=12), dice.roll(0..=20))));
        let mut text = format!("{item_count} {capacity}\n");
        for (weight, value) in &items {
            text += &format!("{weight} {value}\n");
        }
        assert_solutions(entry(), &text, brute_force(&items, capacity));
    }
}
