use p1520_downhill_routes::entry;
use studylog_problem::Dice;
use studylog_testkit::{assert_solutions, standard_tests};

standard_tests!(entry, on_the_shelf);

/// Keeps the end of every unfinished route, and counts those that arrive.
fn brute_force(heights: &[Vec<usize>]) -> usize {
    let goal = (heights.len() - 1, heights[0].len() - 1);
    let mut arrivals = 0;
    let mut ends = vec![(0_usize, 0_usize)];
    while let Some((row, col)) = ends.pop() {
        if (row, col) == goal {
            arrivals += 1;
        }
        for (next_row, line) in heights.iter().enumerate() {
            for (next_col, &height) in line.iter().enumerate() {
                let is_beside = row.abs_diff(next_row) + col.abs_diff(next_col) == 1;
                if is_beside && height < heights[row][col] {
                    ends.push((next_row, next_col));
                }
            }
        }
    }
    arrivals
}

#[test]
fn the_solution_agrees_with_brute_force() {
    let mut dice = Dice::new(1520);
    for _ in 0..300 {
        let rows = dice.roll(1..=5);
        let cols = dice.roll(1..=5);
        let mut text = format!("{rows} {cols}\n");
        let mut heights = Vec::new();
        for row in 0..rows {
            // On a rough slope most maps have routes, and some routes turn back.
            let line = Vec::from_iter((0..cols).map(|col| 30 - 2 * (row + col) + dice.roll(0..=5)));
            text += &(Vec::from_iter(line.iter().map(usize::to_string)).join(" ") + "\n");
            heights.push(line);
        }
        assert_solutions(entry(), &text, brute_force(&heights));
    }
}
