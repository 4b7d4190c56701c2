//! Simulation with a list of the people who are left. When someone leaves, the next person slides
//! into that index, and the count starts again there. So the next to leave is k - 1 places further
//! on, wrapping round at the end of the list.
//!
//! O(n²), since a removal shifts the rest of the list.

use crate::toolbox::Input;

pub fn solve(input: &mut Input) -> String {
    let people_count: usize = input.read();
    let step: usize = input.read();
    let mut circle = Vec::from_iter(1..=people_count);
    let mut order = Vec::new();
    let mut index = 0;
    while !circle.is_empty() {
        index = (index + step - 1) % circle.len();
        let person = circle.remove(index);
        order.push(person.to_string());
    }
    format!("<{}>", order.join(", "))
}
