//! Dynamic programming. Nested boxes are a strictly increasing subsequence. The best nest inside a
//! box is the best one that ends with a smaller box before it.
//!
//! O(n²).

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let box_count = input.read();
    let sizes: Vec<u32> = input.list(box_count);

    let mut nested = vec![1; box_count];
    let mut most = 0;
    for outer in 0..box_count {
        for inner in 0..outer {
            if sizes[inner] < sizes[outer] {
                nested[outer] = nested[outer].max(nested[inner] + 1);
            }
        }
        most = most.max(nested[outer]);
    }
    most
}
