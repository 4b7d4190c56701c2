//! Simulation with a queue. The bridge is a queue of slots, each with a truck's weight or 0. At
//! each tick one slot leaves at the far end and one comes on, with the next truck if the bridge can
//! bear it. Once the last truck is on, it needs one more tick for each slot.
//!
//! O(nw), for n trucks and a bridge of length w.

use std::collections::VecDeque;

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> usize {
    let truck_count = input.read();
    let length: usize = input.read();
    let greatest_load: u32 = input.read();
    let weights: Vec<u32> = input.list(truck_count);

    let mut bridge = VecDeque::from(vec![0; length]);
    let mut load = 0;
    let mut time = 0;
    let mut next_truck = 0;
    while next_truck < truck_count {
        time += 1;
        load -= bridge.pop_front().expect("the bridge has at least one slot");
        let weight = weights[next_truck];
        if load + weight <= greatest_load {
            bridge.push_back(weight);
            load += weight;
            next_truck += 1;
        } else {
            bridge.push_back(0);
        }
    }
    time + length
}
