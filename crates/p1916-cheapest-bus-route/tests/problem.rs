use p1916_cheapest_bus_route::entry;
use studylog_problem::Dice;
use studylog_testkit::{assert_solutions, standard_tests};

standard_tests!(entry, on_the_shelf);

/// Tries every bus as many times as there are cities, which is Bellman and Ford's method.
fn brute_force(city_count: usize, buses: &[[usize; 3]], start: usize) -> Vec<usize> {
    let mut cheapest = vec![usize::MAX; city_count + 1];
    cheapest[start] = 0;
    for _ in 0..city_count {
        for &[from, to, fare] in buses {
            cheapest[to] = cheapest[to].min(cheapest[from].saturating_add(fare));
        }
    }
    cheapest
}

#[test]
fn the_solution_agrees_with_brute_force() {
    let mut dice = Dice::new(1916);
    for _ in 0..100 {
        let city_count = dice.roll(2..=6);
        let bus_count = dice.roll(1..=15);
        let mut text = format!("{city_count}\n{bus_count}\n");
        let mut buses = Vec::new();
        for _ in 0..bus_count {
            let from = dice.roll(1..=city_count);
            let to = dice.roll(1..=city_count);
            let fare = dice.roll(0..=9);
            text += &format!("{from} {to} {fare}\n");
            buses.push([from, to, fare]);
        }
        let start = buses[0][0];
        for (goal, cost) in brute_force(city_count, &buses, start).into_iter().enumerate() {
            if cost != usize::MAX {
                assert_solutions(entry(), &format!("{text}{start} {goal}\n"), cost);
            }
        }
    }
}
