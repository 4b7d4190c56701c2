//! All islands grow at once, in one breadth-first search. A bridge is where two of them meet.
//!
//! The map is one flat list with a border round it, so a step is an addition and needs no bounds
//! test. Places and distances are kept in small integers, so that all of it stays in the cache.

use crate::input::Map;

// Owners that are not islands.
const SEA: u16 = 0;
const UNNUMBERED_LAND: u16 = u16::MAX - 1;
const BORDER: u16 = u16::MAX;

struct FlatMap {
    width: usize,
    /// The island that each cell belongs to or is nearest to.
    owners: Vec<u16>,
    /// Every cell with an owner, nearest first. Nothing leaves it: a reader counts what it took.
    queue: Vec<u16>,
}

// ANCHOR: grow
/// The length of the shortest bridge. O(cells).
pub fn solve(map: &Map) -> i32 {
    let mut flat = FlatMap::of(map);
    flat.number_the_islands();
    let mut distances = vec![0u8; flat.owners.len()];
    let mut best = u8::MAX;
    let mut taken = 0;
    while taken < flat.queue.len() {
        let cell = usize::from(flat.queue[taken]);
        taken += 1;
        let owner = flat.owners[cell];
        let distance = distances[cell];
        // Every later meeting is of two cells at least this far out, and no bridge is under 1.
        if 2 * distance >= best || best == 1 {
            break;
        }
        for next in flat.neighbours(cell) {
            let other = flat.owners[next];
            if other == SEA {
                flat.claim(next, owner);
                distances[next] = distance + 1;
            } else if other != owner && other != BORDER {
                best = best.min(distance + distances[next]);
            }
        }
    }
    i32::from(best)
}
// ANCHOR_END: grow

impl FlatMap {
    fn of(Map { land }: &Map) -> FlatMap {
        // One border column serves as both the right and the left edge.
        let width = land.cols() + 1;
        let mut owners = vec![BORDER; (land.rows() + 2) * width];
        let land_rows = land.cell_values().chunks(land.cols());
        let owner_rows = owners[width..].chunks_mut(width);
        for (land_row, owner_row) in land_rows.zip(owner_rows) {
            for (&is_land, owner) in land_row.iter().zip(owner_row) {
                *owner = if is_land { UNNUMBERED_LAND } else { SEA };
            }
        }
        FlatMap { width, queue: Vec::with_capacity(owners.len()), owners }
    }

    /// Leaves all the land in the queue.
    fn number_the_islands(&mut self) {
        let mut island = 0;
        let mut start = 0;
        while let Some(skip) = self.owners[start..].iter().position(|&it| it == UNNUMBERED_LAND) {
            start += skip;
            island += 1;
            self.flood(start, island);
        }
    }

    fn flood(&mut self, start: usize, island: u16) {
        let mut taken = self.queue.len();
        self.claim(start, island);
        while taken < self.queue.len() {
            let cell = usize::from(self.queue[taken]);
            taken += 1;
            for next in self.neighbours(cell) {
                if self.owners[next] == UNNUMBERED_LAND {
                    self.claim(next, island);
                }
            }
        }
    }

    fn claim(&mut self, cell: usize, island: u16) {
        self.owners[cell] = island;
        self.queue.push(cell as u16);
    }

    fn neighbours(&self, cell: usize) -> [usize; 4] {
        [cell - self.width, cell + self.width, cell - 1, cell + 1]
    }
}
