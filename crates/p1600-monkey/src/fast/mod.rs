//! One table of distances, improved once for each jump allowed.
//!
//! The table holds the fewest moves to each cell with the jumps allowed so far. To allow one more:
//!
//! 1. **Jump.** Every cell looks at the eight cells that are a jump away, and takes the least of
//!    their distances plus one, if that is better than its own.
//! 2. **Walk.** A breadth-first search passes those gains on to the cells that can be reached from
//!    there on foot.
//!
//! The first step is the same arithmetic for every cell, and needs no queue. Given a chunk of cells
//! that lie side by side, the compiler turns it into vector (SIMD) instructions, which handle eight
//! cells at once. The second step is slower, but it visits only the cells that gain.

mod queue;
mod table;

use std::hint::select_unpredictable;

use studylog_kit::Grid;

use crate::input::Trip;
use queue::Queue;
use table::{Table, CHUNK};

/// A number of moves. The smaller the type, the more cells fit in one vector instruction.
type Distance = i16;

/// Stands in the table for a block, and is never replaced.
const BLOCK: Distance = Distance::MAX;

/// Stands for an open cell with no route to it yet. No shortest route is this long: it never
/// passes beside itself, so it covers at most about two thirds of the 40,000 cells.
const UNREACHED: Distance = BLOCK - 1;

/// A position in the list of all cells. See [`Map`] for their order.
type Cell = u16;

/// A queue shorter than this suggests that the search is in a corridor.
const SHORT_QUEUE: u16 = 4;

/// The fewest moves to the bottom right, or -1.
pub fn solve(trip: &Trip) -> i32 {
    let map = Map::new(&trip.blocks);
    let mut distances = map.initial_distances(&trip.blocks);
    let mut after_jump = Table::filled(map.cells_with_border, BLOCK);
    let mut queue = Queue::new();

    // ANCHOR: layers
    distances[map.start] = 0;
    map.walk(&mut distances, &mut queue);
    for _ in 0..trip.jumps {
        // The jump writes to a second table, so that no cell can build on this round's jump.
        map.jump(&distances, &mut after_jump);
        std::mem::swap(&mut distances, &mut after_jump);
        map.walk(&mut distances, &mut queue);
    }
    // ANCHOR_END: layers

    match distances[map.goal] {
        UNREACHED => -1,
        moves => i32::from(moves),
    }
}

/// The map as one list of cells, row after row, so that a move adds or subtracts a fixed offset.
///
/// A border of blocks surrounds it, so no move needs to test for the edge. A jump goes two cells
/// far, so the border is two cells thick. The two columns after a row also come before the next.
struct Map {
    /// The length of a row, with its two border columns.
    width: usize,
    cells_with_border: usize,
    start: Cell,
    goal: Cell,
}

/// A cell where the search on foot sets out, and the better distance that it is to get.
struct Source {
    cell: Cell,
    distance: Distance,
}

impl Map {
    fn new(blocks: &Grid<bool>) -> Map {
        let width = blocks.cols() + 2;
        let longest_offset = 2 * width + 1;
        let start = longest_offset;
        let goal = start + (blocks.rows() - 1) * width + (blocks.cols() - 1);
        // The last chunk can reach past the goal, and its cells look a jump further still.
        let cells_with_border = goal + CHUNK + longest_offset;
        Map { width, cells_with_border, start: start as Cell, goal: goal as Cell }
    }

    /// A table in which every open cell is `UNREACHED`.
    fn initial_distances(&self, blocks: &Grid<bool>) -> Table<Distance> {
        let mut distances = Table::filled(self.cells_with_border, BLOCK);
        let map_rows = blocks.cell_values().chunks(blocks.cols());
        let table_rows = distances.slots[usize::from(self.start)..].chunks_mut(self.width);
        for (map_row, table_row) in map_rows.zip(table_rows) {
            for (&is_block, distance) in map_row.iter().zip(table_row) {
                *distance = if is_block { BLOCK } else { UNREACHED };
            }
        }
        distances
    }

    /// The first cell of each chunk.
    fn chunk_starts(&self) -> impl Iterator<Item = usize> {
        (usize::from(self.start)..usize::from(self.goal) + 1).step_by(CHUNK)
    }

    /// One column right, and one row down. Subtracted, they lead left and up.
    fn step_offsets(&self) -> [usize; 2] {
        [1, self.width]
    }

    /// One row down and two columns aside, or two down and one aside. Subtracted, they lead up.
    fn jump_offsets(&self) -> [usize; 4] {
        [self.width - 2, self.width + 2, 2 * self.width - 1, 2 * self.width + 1]
    }

    /// Fills `after` with the distances that one more jump gives.
    fn jump(&self, before: &Table<Distance>, after: &mut Table<Distance>) {
        for first in self.chunk_starts() {
            let best = after_one_move(before, first, self.jump_offsets());
            after.set_chunk(first, &best);
        }
    }

    /// Lowers every distance that walking can lower.
    fn walk(&self, distances: &mut Table<Distance>, queue: &mut Queue) {
        // Most gains go only one step far, and those are cheaper to take a chunk at a time.
        for first in self.chunk_starts() {
            let best = after_one_move(distances, first, self.step_offsets());
            distances.set_chunk(first, &best);
        }

        // A breadth-first search must take the nearest cells first, but its sources are at
        // different distances. So each joins the queue when the search has come that far.
        let mut sources = self.sources(distances);
        sources.sort_unstable_by_key(|source| source.distance);
        queue.clear();
        for source in sources {
            self.search_until(source.distance, distances, queue);
            relax(source.cell, source.distance, distances, queue);
        }
        self.search_until(UNREACHED, distances, queue);
    }

    /// The cells that one step on foot would improve.
    fn sources(&self, distances: &Table<Distance>) -> Vec<Source> {
        let mut sources = Vec::new();
        for first in self.chunk_starts() {
            let best = after_one_move(distances, first, self.step_offsets());
            let current = distances.chunk(first);

            // One bit for each cell of the chunk, which is set if the cell gains. Few do, so it
            // is quicker to go from one set bit to the next than to put an `if` on every cell.
            let mut gains = 0u32;
            for index in 0..CHUNK {
                gains |= u32::from(best[index] < current[index]) << index;
            }
            while gains != 0 {
                let index = gains.trailing_zeros() as usize;
                sources.push(Source { cell: (first + index) as Cell, distance: best[index] });
                gains &= gains - 1; // Clears the lowest set bit.
            }
        }
        sources
    }

    /// Goes on with the breadth-first search until no queued cell is nearer than `limit`.
    #[inline(always)] // It runs once for each source, often with nothing to do.
    fn search_until(&self, limit: Distance, distances: &mut Table<Distance>, queue: &mut Queue) {
        let width = self.width as Cell;
        while let Some(cell) = queue.front() {
            if distances[cell] >= limit {
                break;
            }
            let is_in_corridor = queue.len() < SHORT_QUEUE;
            queue.pop_front();
            let offer = distances[cell] + 1;
            for neighbour in [cell - width, cell - 1, cell + 1, cell + width] {
                // `relax` does all its work even for a useless offer. In a corridor the processor
                // guesses well which offers are useless, so there it pays to skip them.
                if is_in_corridor && !improves(offer, distances[neighbour]) {
                    continue;
                }
                relax(neighbour, offer, distances, queue);
            }
        }
    }
}

// ANCHOR: run
/// The distances of the chunk that begins at cell `first`, if one more move is allowed.
/// A move goes forwards or backwards in the list of cells, by one of the `N` offsets.
#[inline(always)] // A call for each chunk would cost a good part of the work itself.
fn after_one_move<const N: usize>(
    distances: &Table<Distance>,
    first: usize,
    offsets: [usize; N],
) -> [Distance; CHUNK] {
    // For each cell, the least distance among the cells that are one move away.
    // `BLOCK` is greater than `UNREACHED`, so no move starts from a block.
    let mut nearest = [UNREACHED; CHUNK];
    for offset in offsets {
        let behind = distances.chunk(first - offset);
        let ahead = distances.chunk(first + offset);
        for index in 0..CHUNK {
            nearest[index] = nearest[index].min(behind[index]).min(ahead[index]);
        }
    }

    let current = distances.chunk(first);
    let mut best = [BLOCK; CHUNK];
    for index in 0..CHUNK {
        let shortest = current[index].min(nearest[index] + 1);
        best[index] = if current[index] == BLOCK { BLOCK } else { shortest };
    }
    best
}
// ANCHOR_END: run

/// This means `current != BLOCK && offer < current`, in one comparison instead of two. Adding one
/// to both sides changes nothing, except that `BLOCK` wraps round to the least `i16`.
fn improves(offer: Distance, current: Distance) -> bool {
    offer + 1 < current.wrapping_add(1)
}

/// If `offer` improves the cell's distance, takes it as the distance and queues the cell.
///
/// A processor guesses which way each `if` will go, and a wrong guess is slow. Among scattered
/// blocks it would often guess wrong, so this runs the same instructions either way.
fn relax(cell: Cell, offer: Distance, distances: &mut Table<Distance>, queue: &mut Queue) {
    let current = distances[cell];
    let is_gain = improves(offer, current);
    queue.push_if(is_gain, cell);
    // This means `if is_gain { offer } else { current }`.
    distances[cell] = select_unpredictable(is_gain, offer, current);
}
