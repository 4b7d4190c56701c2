//! Simulation with a queue. The circle is a queue that starts at the next person to be counted.
//! Those who are passed over go to the back, and whoever is then at the front leaves.
//!
//! O(nk).

use std::collections::VecDeque;

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let people: u32 = input.read();
    let step: usize = input.read();

    let mut circle = VecDeque::from_iter(1..=people);
    let mut order = Vec::new();
    while !circle.is_empty() {
        // A whole lap of the circle changes nothing.
        let passed_over = (step - 1) % circle.len();
        circle.rotate_left(passed_over);
        order.push(circle[0].to_string());
        circle.pop_front();
    }
    format!("<{}>", order.join(", "))
}
