//! A monotonic stack. It holds the people whom nobody taller has hidden yet, so their heights fall
//! towards its top. A newcomer sees all of them who are no taller, and the nearest one who is
//! taller. People of one height share an entry, or a queue of equals would take quadratic time.
//!
//! O(n), since each entry is pushed once and popped at most once.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u64 {
    let person_count: usize = input.read();
    let mut visible: Vec<(u32, u64)> = Vec::new();
    let mut pairs = 0;
    for _ in 0..person_count {
        let height: u32 = input.read();
        let mut equals = 1;
        while let Some(&(group_height, group_size)) = visible.last() {
            if group_height > height {
                pairs += 1;
                break;
            }
            pairs += group_size;
            if group_height == height {
                equals += group_size;
            }
            visible.pop();
        }
        visible.push((height, equals));
    }
    pairs
}
