//! A description, once it is parsed.
//!
//! Integers, decimals, letters and words differ only in how they are spelled. Each is kept as a
//! number from some ranges, so one piece of code generates and shrinks them all.

use std::ops::Range;

use studylog_base::function::{Item, Signature};

use crate::error::Span;
use crate::expression::{Expression, Function, Slot, Term};
use crate::pattern::Pattern;

pub struct Syntax {
    pub statements: Vec<Statement>,
    /// Every field, by its slot.
    pub fields: Vec<Field>,
    /// `None` if the input is read from standard input.
    pub call: Option<Call>,
}

/// The function that gets the input as its arguments.
pub struct Call {
    pub signature: Signature,
    /// The place of the signature.
    pub span: Span,
    /// For each parameter, the slot of its field or the index slot of its block.
    pub slots: Vec<Slot>,
}

pub enum Statement {
    /// The fields on one line of input, or the one grid that takes several.
    Line(Range<Slot>),
    /// Each alternative is one line and its rules. `choice` holds the position of the one in an input.
    OneOf {
        choice: Slot,
        alternatives: Vec<Vec<Statement>>,
    },
    Repeat(Block),
    /// One rule. Those that `and` joins become a statement each.
    Where(Expression),
}

pub struct Block {
    /// Empty unless the block is an argument, as in `edges = repeat m:`.
    pub name: String,
    pub span: Span,
    pub count: Count,
    /// Holds the number of the row, from 1.
    pub index: Slot,
    /// Those of the body. After the block, each holds a column.
    pub slots: Range<Slot>,
    pub body: Vec<Statement>,
}

pub enum Count {
    Times(Expression),
    UntilLine(String),
    UntilEnd,
}

#[derive(Clone)]
pub struct Field {
    /// Empty for a bare choice of words, a `one of`, a block's row number and a tree's shape.
    pub name: String,
    pub span: Span,
    pub shape: Shape,
    /// What each number or letter in it may be.
    pub cell: Cell,
    /// Whether the bounds may name an item's position, as in `list n as i of 1..i`. While an item is
    /// read or made, the list's own slot holds that position.
    pub has_positions: bool,
    pub favourites: Option<Favourites>,
}

/// What `mostly from` says that most values are drawn from. It has no bearing on what is legal.
#[derive(Clone)]
pub enum Favourites {
    /// The items of an earlier field, or this field's own earlier items.
    ItemsOf(Slot),
    /// A few of the letters or the numbers.
    Cells(Vec<Bounds>),
}

#[derive(Clone)]
pub enum Shape {
    Single,
    Text(Text),
    List(Expression),
    Texts(Expression, Text),
    Grid { rows: Expression, columns: Expression },
}

#[derive(Clone)]
pub struct Text {
    pub length: Bounds,
    pub pattern: Option<Pattern>,
    /// If so, it takes the rest of its line.
    pub may_have_spaces: bool,
}

#[derive(Clone)]
pub struct Cell {
    pub ranges: Vec<Bounds>,
    pub spelling: Spelling,
}

#[derive(Clone)]
pub struct Bounds {
    pub low: Expression,
    /// `None` for `?`.
    pub high: Option<Expression>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Spelling {
    Integer,
    /// With two places, 150 stands for 1.50.
    Decimal {
        places: u32,
    },
    /// The number is the letter's code.
    Letter,
    /// The number is the word's position.
    Word(Vec<String>),
}

impl Bounds {
    pub fn constant(low: i128, high: i128, span: Span) -> Bounds {
        Bounds { low: Expression::number(low, span), high: Some(Expression::number(high, span)) }
    }

    pub fn span(&self) -> Span {
        self.low.span.to(self.high.as_ref().unwrap_or(&self.low).span)
    }

    /// The one end of a range whose two ends are the same.
    pub fn formula(&self) -> Option<&Expression> {
        self.high.as_ref().filter(|high| high.is_same_as(&self.low))
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        [&self.low].into_iter().chain(&self.high)
    }
}

impl Field {
    pub fn single(name: &str, span: Span, cell: Cell) -> Field {
        let name = name.to_owned();
        Field { name, span, shape: Shape::Single, cell, has_positions: false, favourites: None }
    }

    pub fn text(&self) -> Option<&Text> {
        match &self.shape {
            Shape::Text(text) | Shape::Texts(_, text) => Some(text),
            _ => None,
        }
    }

    /// A list's length, or a grid's rows and columns.
    pub fn dimensions(&self) -> Vec<&Expression> {
        match &self.shape {
            Shape::Single | Shape::Text(_) => Vec::new(),
            Shape::List(length) | Shape::Texts(length, _) => vec![length],
            Shape::Grid { rows, columns } => vec![rows, columns],
        }
    }

    /// How many lists deep its numbers or letters are: 0 for one number, and 2 for a grid.
    pub fn depth(&self) -> usize {
        self.dimensions().len() + usize::from(self.text().is_some())
    }

    /// Whether it is a single item in a row of such items. A text is one string, but many `char`s.
    pub fn is_one(&self, item: Item) -> bool {
        match self.shape {
            Shape::Single => true,
            Shape::Text(_) => item == Item::String,
            _ => false,
        }
    }

    /// What a number must equal, if its range is like `w*h..w*h`.
    pub fn formula(&self) -> Option<&Expression> {
        match (&self.shape, &self.cell.ranges[..]) {
            (Shape::Single, [only]) => only.formula(),
            _ => None,
        }
    }

    /// What its size depends on.
    pub fn sizes(&self) -> impl Iterator<Item = &Expression> {
        let lengths = self.text().into_iter().flat_map(|text| text.length.expressions());
        self.dimensions().into_iter().chain(lengths)
    }

    pub fn bounds(&self) -> impl Iterator<Item = &Expression> {
        self.cell.ranges.iter().flat_map(Bounds::expressions)
    }

    /// The `n` of `1..n` or `0..n-1`: the field is then one of `n` things, such as a vertex.
    pub fn numbered_up_to(&self) -> Option<Slot> {
        let [Bounds { high: Some(high), .. }] = &self.cell.ranges[..] else { return None };
        match high.slots()[..] {
            [slot] => Some(slot),
            _ => None,
        }
    }
}

impl Call {
    /// The position of the argument that a slot gives.
    pub fn position_of(&self, slot: Slot) -> Option<usize> {
        self.slots.iter().position(|&it| it == slot)
    }
}

impl Block {
    /// The body of a named block is any lines of sizes, and then the line or the `one of` that is a row.
    pub fn row(&self) -> Option<&Statement> {
        self.body.iter().rfind(|statement| statement.rule().is_none())
    }

    pub fn times(&self) -> Option<&Expression> {
        match &self.count {
            Count::Times(count) => Some(count),
            _ => None,
        }
    }

    /// The two ends of an edge, if its rows start like `u v : 1..n`.
    pub fn edge(&self, syntax: &Syntax) -> Option<(Slot, Slot)> {
        let Some(Statement::Line(line)) = self.body.first() else { return None };
        let vertices = |slot: Slot| {
            let field = &syntax.fields[slot];
            let is_outside = field.bounds().flat_map(Expression::slots).all(|it| it < self.index);
            field.numbered_up_to().filter(|_| is_outside && matches!(field.shape, Shape::Single))
        };
        let is_edge = |&slot: &Slot| vertices(slot).is_some_and(|n| vertices(slot + 1) == Some(n));
        (line.start..line.end - 1).find(is_edge).map(|slot| (slot, slot + 1))
    }
}

/// These statements, and all those inside their blocks.
pub fn all_of(statements: &[Statement]) -> Vec<&Statement> {
    let mut all = Vec::new();
    for statement in statements {
        all.push(statement);
        if let Statement::Repeat(block) = statement {
            all.extend(all_of(&block.body));
        }
    }
    all
}

impl Statement {
    pub fn line(&self) -> Option<&Range<Slot>> {
        match self {
            Statement::Line(slots) => Some(slots),
            _ => None,
        }
    }

    pub fn block(&self) -> Option<&Block> {
        match self {
            Statement::Repeat(block) => Some(block),
            _ => None,
        }
    }

    pub fn alternatives(&self) -> &[Vec<Statement>] {
        match self {
            Statement::OneOf { alternatives, .. } => alternatives,
            _ => &[],
        }
    }

    /// Whether it gives a value to this slot or to a later one.
    pub fn reaches(&self, slot: Slot) -> bool {
        match self {
            Statement::Line(slots) => slot < slots.end,
            Statement::Repeat(block) => slot < block.slots.end,
            Statement::OneOf { choice, .. } => slot <= *choice,
            Statement::Where(_) => false,
        }
    }

    pub fn rule(&self) -> Option<&Expression> {
        match self {
            Statement::Where(rule) => Some(rule),
            _ => None,
        }
    }
}

impl Syntax {
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        all_of(&self.statements).into_iter().filter_map(Statement::block)
    }

    pub fn rules(&self) -> impl Iterator<Item = &Expression> {
        let mut statements = all_of(&self.statements);
        let alternatives = Vec::from_iter(statements.iter().flat_map(|it| it.alternatives()));
        statements.extend(alternatives.into_iter().flatten());
        statements.into_iter().filter_map(Statement::rule)
    }

    /// Whether a rule says that the numbers in the slot all differ.
    pub fn is_distinct(&self, slot: Slot) -> bool {
        self.rules().any(|rule| match &rule.term {
            Term::Call(Function::DistinctCells, lists) => lists[0].slot() == Some(slot),
            _ => false,
        })
    }

    /// Whether a count, a length or a grid's side depends on the slot.
    pub fn is_size(&self, slot: Slot) -> bool {
        let counts = self.blocks().filter_map(Block::times);
        counts.chain(self.fields.iter().flat_map(Field::sizes)).any(|size| size.mentions(slot))
    }

    /// Whether the slot is the `n` of another field's `1..n`.
    pub fn is_upper_bound(&self, slot: Slot) -> bool {
        self.fields.iter().any(|field| field.numbered_up_to() == Some(slot))
    }
}
