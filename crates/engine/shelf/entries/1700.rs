//! Greedy, by Bélády's rule. When no socket is free, unplug the device whose next use is furthest
//! away. A plan that unplugs another can be changed to unplug this one at no greater cost, since
//! the other is needed sooner.
//!
//! O(n k²), for n sockets and k uses.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> u32 {
    let socket_count: usize = input.read();
    let use_count = input.read();
    let uses: Vec<u32> = input.list(use_count);

    let mut plugged_in = Vec::new();
    let mut unplug_count = 0;
    for (now, &device) in uses.iter().enumerate() {
        if plugged_in.contains(&device) {
            continue;
        }
        if plugged_in.len() == socket_count {
            plugged_in.sort_by_cached_key(|&other| wait_for(other, &uses[now..]));
            plugged_in.pop();
            unplug_count += 1;
        }
        plugged_in.push(device);
    }
    unplug_count
}

/// A device that is never used again waits longer than any other.
fn wait_for(device: u32, coming: &[u32]) -> usize {
    coming.iter().position(|&used| used == device).unwrap_or(coming.len())
}
