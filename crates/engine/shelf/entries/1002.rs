//! Geometry. The places are the common points of two circles. The circles cross when the distance
//! between their centres is between the difference and the sum of their radii, and they touch when
//! it equals either. Comparing the squares keeps everything in exact integers.
//!
//! O(1) for each test.

use crate::toolbox::{lines, Input};

struct Circle {
    x: i64,
    y: i64,
    radius: i64,
}

pub fn solve(input: &mut Input) -> String {
    let test_count: usize = input.read();
    let mut answers = Vec::new();
    for _ in 0..test_count {
        let one = Circle { x: input.read(), y: input.read(), radius: input.read() };
        let other = Circle { x: input.read(), y: input.read(), radius: input.read() };
        answers.push(common_points(&one, &other));
    }
    lines(answers)
}

/// The answer is -1 if there are infinitely many.
fn common_points(one: &Circle, other: &Circle) -> i32 {
    let distance_squared = (one.x - other.x).pow(2) + (one.y - other.y).pow(2);
    let touching_inside = (one.radius - other.radius).pow(2);
    let touching_outside = (one.radius + other.radius).pow(2);
    if distance_squared == 0 && one.radius == other.radius {
        -1
    } else if distance_squared == touching_inside || distance_squared == touching_outside {
        1
    } else if touching_inside < distance_squared && distance_squared < touching_outside {
        2
    } else {
        0
    }
}

/// Random circles hardly ever touch. These touch, or miss doing so by very little.
pub fn worst_cases() -> Vec<(&'static str, String)> {
    let mut tests = Vec::new();
    for (x, y, distance) in [(0, 0, 0), (3, 4, 5), (5400, 7200, 9000), (9000, 1, 9000)] {
        for gap in [distance - 1, distance, distance + 1] {
            tests.push(format!("0 0 2 {x} {y} {}", gap + 2));
            tests.push(format!("0 0 {} {x} {y} 2", gap + 2));
            if gap > 2 {
                tests.push(format!("0 0 2 {x} {y} {}", gap - 2));
            }
        }
    }
    vec![("barely-touching", format!("{}\n{}\n", tests.len(), lines(&tests)))]
}
