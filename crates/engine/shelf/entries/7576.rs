//! Breadth-first search from all the ripe tomatoes at once. Ripeness spreads one cell a day, so a
//! tomato ripens on the day that equals its distance from the nearest ripe one. Each round of the
//! search is one day, and only the tomatoes that have just ripened can ripen others.
//!
//! O(nm).

use crate::toolbox::{spaced, Grid, Input};

const RIPE: i8 = 1;
const UNRIPE: i8 = 0;
const EMPTY: i8 = -1;

pub fn solve(input: &mut Input) -> i32 {
    let cols = input.read();
    let rows = input.read();
    let mut tomatoes: Grid<i8> = input.grid(rows, cols);

    let mut just_ripened = Vec::from_iter(tomatoes.cells().filter(|&cell| tomatoes[cell] == RIPE));
    let mut days = 0;
    loop {
        let mut ripening = Vec::new();
        for cell in just_ripened {
            for next in tomatoes.neighbours(cell) {
                if tomatoes[next] == UNRIPE {
                    tomatoes[next] = RIPE;
                    ripening.push(next);
                }
            }
        }
        if ripening.is_empty() {
            break;
        }
        just_ripened = ripening;
        days += 1;
    }

    if tomatoes.cell_values().contains(&UNRIPE) {
        return -1;
    }
    days
}

/// A winding corridor takes half a million days, too many to look at the whole box on each of them.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let mut text = String::from("1000 999\n");
    for row in 0..999 {
        let mut cells = [UNRIPE; 1000];
        if row == 0 {
            cells[0] = RIPE;
        } else if row % 4 == 1 {
            cells[..999].fill(EMPTY);
        } else if row % 4 == 3 {
            cells[1..].fill(EMPTY);
        }
        text += &spaced(cells);
        text.push('\n');
    }
    vec![("winding-corridor", text)]
}
