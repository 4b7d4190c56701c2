//! The product by its definition: each cell pairs a row of the first matrix with a column of the
//! second, and adds up the products of the pairs.
//!
//! O(a b c), for an a by b matrix and a b by c one.

pub fn solution(arr1: Vec<Vec<i32>>, arr2: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let cols = arr2[0].len();
    let mut product = Vec::new();
    for row in &arr1 {
        product.push((0..cols).map(|col| row_times_column(row, &arr2, col)).collect());
    }
    product
}

fn row_times_column(row: &[i32], matrix: &[Vec<i32>], col: usize) -> i32 {
    (0..row.len()).map(|index| row[index] * matrix[index][col]).sum()
}
