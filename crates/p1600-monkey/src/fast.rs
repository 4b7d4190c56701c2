//! One table of distances, improved once for each jump allowed.
//!
//! Allowing one more jump is the same few operations on every cell, which the compiler does for
//! eight cells at a time. Only the cells that then gain by walking need a search.

use crate::input::Trip;

/// No route is this long: one that never touches itself covers about two thirds of a map at most.
const FAR: i16 = i16::MAX;

/// Cells are compared in runs of this many.
const RUN: usize = 32;

/// Fewer walkers than this are in a corridor, where branches are easy to predict.
const NARROW: u16 = 4;

/// It has a place for every `u16`, so looking up a cell needs no bounds test.
type Table<T> = [T; 1 << 16];

/// The system hands out only the pages that are written to, so spare room is free.
fn table<T: Copy + Default>(used: usize, value: T) -> Box<Table<T>> {
    let mut table = vec![T::default(); 1 << 16];
    table[..used].fill(value);
    table.try_into().ok().expect("the lengths are equal")
}

/// The fewest moves to the bottom right, or -1.
pub fn solve(Trip { jumps, blocks }: &Trip) -> i32 {
    // Two border columns serve as both the right and the left edge.
    let width = blocks.cols() + 2;
    let margin = 2 * width + 1;
    let length = (blocks.rows() * width).next_multiple_of(RUN);
    let used = length + 2 * margin;
    let mut least = table(used, FAR);
    let rows = blocks.cell_values().chunks(blocks.cols());
    for (row, least) in rows.zip(least[margin..].chunks_mut(width)) {
        row.iter().zip(least).for_each(|(&is_block, it)| *it = if is_block { FAR } else { 0 });
    }
    let map = Map { width, margin, length, least };
    let goal = margin + (blocks.rows() - 1) * width + blocks.cols() - 1;

    // ANCHOR: layers
    let (mut moves, mut next, mut queue) = (table(used, FAR), table(used, FAR), table(0, 0));
    moves[margin] = 0;
    map.walk(&mut moves, &mut queue);
    for _ in 0..*jumps {
        for start in map.runs() {
            next[start..][..RUN].copy_from_slice(&map.best_after(&moves, start, map.leaps()));
        }
        std::mem::swap(&mut moves, &mut next);
        map.walk(&mut moves, &mut queue);
    }
    // ANCHOR_END: layers
    match moves[goal] {
        FAR => -1,
        moves => moves.into(),
    }
}

struct Map {
    width: usize,
    /// The border before the first cell and after the last.
    margin: usize,
    length: usize,
    /// The least distance that each cell may have: 0 if it is open, or else `FAR`.
    least: Box<Table<i16>>,
}

impl Map {
    fn runs(&self) -> impl Iterator<Item = usize> {
        (self.margin..self.margin + self.length).step_by(RUN)
    }

    /// Each is a move both forwards and backwards in the list of cells.
    fn leaps(&self) -> [usize; 4] {
        [self.width - 2, self.width + 2, 2 * self.width - 1, 2 * self.width + 1]
    }

    // ANCHOR: run
    /// The distances of one run of cells, if one more of these moves is allowed.
    fn best_after<const N: usize>(
        &self,
        moves: &Table<i16>,
        start: usize,
        by: [usize; N],
    ) -> [i16; RUN] {
        let mut nearest = [FAR; RUN];
        for by in by {
            let (behind, ahead) = (&moves[start - by..][..RUN], &moves[start + by..][..RUN]);
            (0..RUN).for_each(|at| nearest[at] = nearest[at].min(behind[at]).min(ahead[at]));
        }
        let (own, least) = (&moves[start..][..RUN], &self.least[start..][..RUN]);
        std::array::from_fn(|at| nearest[at].saturating_add(1).max(least[at]).min(own[at]))
    }
    // ANCHOR_END: run

    /// The cells that one step on foot improves, nearest first: the new distance, then the cell.
    fn seeds(&self, moves: &Table<i16>) -> Vec<u32> {
        let mut seeds = Vec::new();
        for start in self.runs() {
            let (better, own) =
                (self.best_after(moves, start, [1, self.width]), &moves[start..][..RUN]);
            let mut gains =
                (0..RUN).fold(0u32, |bits, at| bits | u32::from(better[at] < own[at]) << at);
            while gains != 0 {
                let at = gains.trailing_zeros() as usize;
                seeds.push((better[at] as u32) << 16 | (start + at) as u32);
                gains &= gains - 1;
            }
        }
        seeds.sort_unstable();
        seeds
    }

    /// Lowers every distance that walking can lower. The search takes the nearest cell first, from
    /// the seeds or from a queue of the cells that follow them.
    fn walk(&self, moves: &mut Table<i16>, queue: &mut Table<u16>) {
        // Most gains are one step long, and those are cheaper to take a run at a time.
        for start in self.runs() {
            let better = self.best_after(moves, start, [1, self.width]);
            moves[start..][..RUN].copy_from_slice(&better);
        }
        let (least, width, mut head, mut tail) = (&*self.least, self.width as u16, 0, 0);
        let last_seed = (FAR as u32) << 16;
        for seed in self.seeds(moves).into_iter().chain([last_seed]) {
            let (distance, cell) = ((seed >> 16) as i16, seed as u16);
            while head < tail && moves[usize::from(queue[usize::from(head)])] < distance {
                let from = queue[usize::from(head)];
                let around = [from - width, from - 1, from + 1, from + width];
                let further = moves[usize::from(from)] + 1;
                let is_narrow = tail - head < NARROW;
                // A block's `least` has every bit set, so its offer is never a gain.
                let offers =
                    around.into_iter().map(|next| (next, further | least[usize::from(next)]));
                if is_narrow {
                    for (next, offer) in offers {
                        if offer < moves[usize::from(next)] {
                            lower(moves, next, offer, queue, &mut tail);
                        }
                    }
                } else {
                    offers.for_each(|(next, offer)| lower(moves, next, offer, queue, &mut tail));
                }
                head += 1;
            }
            lower(moves, cell, distance, queue, &mut tail);
        }
    }
}

/// Queues a cell if `offer` improves it. It always writes, so there is no branch to mispredict.
fn lower(moves: &mut Table<i16>, cell: u16, offer: i16, queue: &mut Table<u16>, tail: &mut u16) {
    let known = &mut moves[usize::from(cell)];
    queue[usize::from(*tail)] = cell;
    *tail += u16::from(offer < *known);
    *known = offer.min(*known);
}
