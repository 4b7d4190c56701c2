//! The 0/1 knapsack, indexed by cost. The memory runs to millions, but all the costs together are
//! at most 10,000. So the table holds the most memory that each budget can free, and the answer is
//! the least budget that frees enough.
//!
//! O(nc), where c is the sum of the costs.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let app_count = input.read();
    let needed: u64 = input.read();
    let memories: Vec<u64> = input.list(app_count);
    let costs: Vec<usize> = input.list(app_count);

    let total_cost: usize = costs.iter().sum();
    let mut most_freed = vec![0; total_cost + 1];
    for (memory, cost) in memories.into_iter().zip(costs) {
        // The budgets go downwards so that no app is closed twice.
        for budget in (cost..=total_cost).rev() {
            most_freed[budget] = most_freed[budget].max(most_freed[budget - cost] + memory);
        }
    }
    most_freed.partition_point(|&freed| freed < needed)
}
