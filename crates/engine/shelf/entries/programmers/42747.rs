//! Sorting. Rank the papers from the most cited down. The first h papers all have h citations or
//! more just when the paper of rank h does, so the index is the last rank at which that holds.
//!
//! O(n log n), for n papers.

pub fn solution(mut citations: Vec<usize>) -> usize {
    citations.sort_unstable();
    citations.reverse();
    let mut h_index = 0;
    for (rank, times_cited) in (1..).zip(citations) {
        if times_cited >= rank {
            h_index = rank;
        }
    }
    h_index
}
