//! Greedy, in the order in which the cars leave. A car that has met no camera gets one at its exit,
//! since that is the place on its route which the most later cars pass too.
//!
//! O(n log n), for n cars.

pub fn solution(mut routes: Vec<Vec<i32>>) -> u32 {
    routes.sort_by_key(|route| route[1]);
    let mut cameras = 0;
    let mut last_camera = i32::MIN;
    for route in routes {
        let (entry, exit) = (route[0], route[1]);
        if entry > last_camera {
            last_camera = exit;
            cameras += 1;
        }
    }
    cameras
}
