//! Bounds, counts and rules, once they are parsed.

use crate::error::Span;

/// Where a field's value is kept. Names are turned into slots as they are parsed.
pub type Slot = usize;

#[derive(Clone, Debug)]
pub struct Expression {
    pub span: Span,
    pub term: Term,
}

#[derive(Clone, Debug)]
pub enum Term {
    /// Also a letter, a word or a decimal, as the number that stands for it.
    Number(i128),
    Text(Vec<i64>),
    Name(Slot),
    /// A list, and a position in it that counts from 1.
    Index(Box<Expression>, Box<Expression>),
    Binary(Operator, Box<Expression>, Box<Expression>),
    /// A value or a range of values is passed as two arguments, the least and the greatest.
    Call(Function, Vec<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Count,
    CountSubstrings,
    Regions,
    Sum,
    Product,
    Min,
    Max,
    Len,
    /// The length of each text in a column.
    Lengths,
    /// Of all the numbers in one list, grid or text.
    DistinctCells,
    /// Of the rows that some columns make.
    DistinctRows,
    Increasing,
    Sorted,
    Border,
    Diagonal,
    Symmetric,
    CornersJoined,
    Graph(GraphRule),
}

/// The arguments are the two columns of the edges' ends, and then two vertices: for a path its two
/// ends, and otherwise the first and the last of the graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphRule {
    Tree,
    Simple,
    Connected,
    StronglyConnected,
    Acyclic,
    Path { is_directed: bool },
}

impl Expression {
    pub fn number(number: i128, span: Span) -> Expression {
        Expression { span, term: Term::Number(number) }
    }

    pub fn binary(operator: Operator, left: Expression, right: Expression) -> Expression {
        let span = left.span.to(right.span);
        Expression { span, term: Term::Binary(operator, Box::new(left), Box::new(right)) }
    }

    /// Its slot, if it is just a name.
    pub fn slot(&self) -> Option<Slot> {
        match self.term {
            Term::Name(slot) => Some(slot),
            _ => None,
        }
    }

    /// The slots of all the names in it.
    pub fn slots(&self) -> Vec<Slot> {
        match &self.term {
            Term::Number(_) | Term::Text(_) => Vec::new(),
            Term::Name(slot) => vec![*slot],
            Term::Index(left, right) | Term::Binary(_, left, right) => {
                [left.slots(), right.slots()].concat()
            }
            Term::Call(_, arguments) => arguments.iter().flat_map(Expression::slots).collect(),
        }
    }

    /// Whether the two are written alike, wherever they stand.
    pub fn is_same_as(&self, other: &Expression) -> bool {
        match (&self.term, &other.term) {
            (Term::Number(one), Term::Number(other)) => one == other,
            (Term::Name(one), Term::Name(other)) => one == other,
            (Term::Binary(operator, left, right), Term::Binary(other, other_left, other_right)) => {
                operator == other && left.is_same_as(other_left) && right.is_same_as(other_right)
            }
            _ => false,
        }
    }

    pub fn mentions(&self, slot: Slot) -> bool {
        self.slots().contains(&slot)
    }

    /// The rules that `and` joins.
    pub fn into_parts(self) -> Vec<Expression> {
        match self.term {
            Term::Binary(Operator::And, left, right) => {
                left.into_parts().into_iter().chain(right.into_parts()).collect()
            }
            _ => vec![self],
        }
    }
}
