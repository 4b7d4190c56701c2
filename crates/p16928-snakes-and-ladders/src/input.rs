//! The numbers of ladders and snakes, then each as the square it starts on and the one it ends on.

use std::fmt::{self, Display};

use studylog_kit::{Input, InputError, Reader};

pub const GOAL: usize = 100;
pub const MOST_OF_EACH: usize = 15;

/// A board on which the goal can be reached, and no square is an end of two links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The ladders, which lead up, then the snakes, which lead down.
    pub links: Vec<(usize, usize)>,
}

impl Board {
    /// For each square, where a piece that lands on it ends up.
    pub fn leads_to(&self) -> [usize; GOAL + 1] {
        let mut leads_to = std::array::from_fn(|square| square);
        self.links.iter().for_each(|&(from, to)| leads_to[from] = to);
        leads_to
    }

    pub fn can_be_won(&self) -> bool {
        let (leads_to, mut seen, mut todo) = (self.leads_to(), [false; GOAL + 1], vec![1]);
        while let Some(square) = todo.pop() {
            if !std::mem::replace(&mut seen[square], true) {
                todo.extend(leads_to[square + 1..].iter().take(6));
            }
        }
        seen[GOAL]
    }
}

impl Input for Board {
    fn read(reader: &mut Reader) -> Result<Self, InputError> {
        let ladders = reader.number("N (the number of ladders)", 1..=MOST_OF_EACH)?;
        let snakes = reader.number("M (the number of snakes)", 1..=MOST_OF_EACH)?;
        let mut is_taken = [false; GOAL + 1];
        let mut free_square = |reader: &mut Reader, what: &str| {
            let square = reader.number(what, 2..=GOAL - 1)?;
            if std::mem::replace(&mut is_taken[square], true) {
                return Err(reader
                    .refuse(format!("square {square} may be an end of only one ladder or snake")));
            }
            Ok(square)
        };
        let mut board = Board { links: Vec::new() };
        for index in 0..ladders + snakes {
            let (start, end, rule) = match index < ladders {
                true => ("a ladder's foot", "a ladder's top", "a ladder must lead up"),
                false => ("a snake's head", "a snake's tail", "a snake must lead down"),
            };
            let (from, to) = (free_square(reader, start)?, free_square(reader, end)?);
            if (from < to) != (index < ladders) {
                return Err(reader.refuse(rule));
            }
            board.links.push((from, to));
        }
        if !board.can_be_won() {
            return Err(reader.refuse("square 100 must be reachable, but snakes bar the way"));
        }
        Ok(board)
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ladders = self.links.iter().filter(|(from, to)| from < to).count();
        writeln!(f, "{ladders} {}", self.links.len() - ladders)?;
        self.links.iter().try_for_each(|(from, to)| writeln!(f, "{from} {to}"))
    }
}
