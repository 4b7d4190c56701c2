//! Backtracking. Each dungeon that the stamina allows is tried as the next one, and the search goes
//! on with what is left. Eight dungeons have few enough orders to try them all.
//!
//! O(n · n!), for n dungeons.

pub fn solution(k: u32, dungeons: Vec<Vec<u32>>) -> u32 {
    let mut is_explored = vec![false; dungeons.len()];
    most_dungeons(k, &dungeons, &mut is_explored)
}

/// How many more dungeons can be explored with this stamina.
fn most_dungeons(stamina: u32, dungeons: &[Vec<u32>], is_explored: &mut [bool]) -> u32 {
    let mut most = 0;
    for (index, dungeon) in dungeons.iter().enumerate() {
        let (need, cost) = (dungeon[0], dungeon[1]);
        if is_explored[index] || stamina < need {
            continue;
        }
        is_explored[index] = true;
        most = most.max(1 + most_dungeons(stamina - cost, dungeons, is_explored));
        is_explored[index] = false;
    }
    most
}
