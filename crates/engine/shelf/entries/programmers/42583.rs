//! Simulation with a queue, truck by truck. A truck enters a second after the one before it. If the
//! bridge cannot bear it yet, the clock jumps to when enough of the trucks ahead have left.
//!
//! O(n), for n trucks.

use std::collections::VecDeque;

pub fn solution(bridge_length: u32, weight: u32, truck_weights: Vec<u32>) -> u32 {
    // A truck stays in the queue until its weight is in the way, even if it has left by then. The
    // bridge cannot be overcrowded, since trucks enter at least a second apart.
    let mut crossing = VecDeque::new();
    let mut load = 0;
    let mut now = 0;
    for truck_weight in truck_weights {
        now += 1;
        while load + truck_weight > weight {
            let (leaves_at, leaving_weight) = crossing.pop_front().expect("one truck always fits");
            now = now.max(leaves_at);
            load -= leaving_weight;
        }
        crossing.push_back((now + bridge_length, truck_weight));
        load += truck_weight;
    }
    now + bridge_length
}
