//! All islands grow at once, in one breadth-first search. A bridge is where two of them meet.

use studylog_kit::trace;

use crate::input::Map;

// Owners that are not islands. The border means that no step needs a bounds test.
pub const SEA: u16 = 0;
const UNNAMED: u16 = u16::MAX - 1;
pub const BORDER: u16 = u16::MAX;

/// The map as one bordered list of cells.
pub struct Chart {
    width: usize,
    /// The island that each cell belongs to or is nearest to.
    pub owners: Vec<u16>,
    /// Every cell with an owner, nearest first. It starts as all the land.
    pub queue: Vec<u16>,
}

/// The length of the shortest bridge. O(cells).
pub fn solve(map: &Map) -> i32 {
    let mut chart = Chart::of(map);
    // ANCHOR: grow
    let mut distances = vec![0u8; chart.owners.len()];
    let (mut best, mut taken) = (u8::MAX, 0);
    while let Some(&cell) = chart.queue.get(taken) {
        let cell = usize::from(cell);
        let (owner, distance) = (chart.owners[cell], distances[cell]);
        // From here on every meeting is of two cells at least this far out.
        if 2 * distance >= best || best == 1 {
            break;
        }
        for next in chart.around(cell) {
            let other = chart.owners[next];
            if other == SEA {
                trace!(Grew(cell, next)); // ANCHOR: trace
                (chart.owners[next], distances[next]) = (owner, distance + 1);
                chart.queue.push(next as u16);
            } else if other != owner && other != BORDER {
                trace!(Touched(cell, next)); // ANCHOR: trace
                best = best.min(distance + distances[next]);
            }
        }
        taken += 1;
    }
    best.into()
    // ANCHOR_END: grow
}

impl Chart {
    /// Names the islands by flood fill. Its queue is left holding all the land.
    pub fn of(Map { land }: &Map) -> Chart {
        // One border column serves as both the right and the left edge.
        let width = land.cols() + 1;
        let mut owners = vec![BORDER; (land.rows() + 2) * width];
        for (row, owners) in
            land.cell_values().chunks(land.cols()).zip(owners[width..].chunks_mut(width))
        {
            for (&is_land, owner) in row.iter().zip(owners) {
                *owner = if is_land { UNNAMED } else { SEA };
            }
        }
        let mut chart = Chart { width, queue: Vec::with_capacity(owners.len()), owners };
        let (mut island, mut start) = (0, 0);
        while let Some(skip) = chart.owners[start..].iter().position(|&owner| owner == UNNAMED) {
            (island, start) = (island + 1, start + skip);
            chart.name(start, island);
        }
        chart
    }

    fn name(&mut self, start: usize, island: u16) {
        let mut taken = self.queue.len();
        self.owners[start] = island;
        self.queue.push(start as u16);
        while let Some(&cell) = self.queue.get(taken) {
            for next in self.around(cell.into()) {
                if self.owners[next] == UNNAMED {
                    self.owners[next] = island;
                    self.queue.push(next as u16);
                }
            }
            taken += 1;
        }
    }

    pub fn around(&self, cell: usize) -> [usize; 4] {
        [cell - self.width, cell + self.width, cell - 1, cell + 1]
    }
}
