//! Dynamic programming over the rows. For each column, only the best score of a walk that ends
//! there is kept. A cell of the next row adds its points to the best of the other three columns.
//!
//! O(n), for n rows.

const COLUMNS: usize = 4;

pub fn solution(land: Vec<Vec<u32>>) -> u32 {
    let mut best_ending_in = [0; COLUMNS];
    for row in land {
        let above = best_ending_in;
        for (column, points) in row.into_iter().enumerate() {
            best_ending_in[column] = points + best_except(above, column);
        }
    }
    best_of(best_ending_in)
}

fn best_except(mut scores: [u32; COLUMNS], column: usize) -> u32 {
    scores[column] = 0;
    best_of(scores)
}

fn best_of(scores: [u32; COLUMNS]) -> u32 {
    scores.into_iter().max().unwrap_or(0)
}
