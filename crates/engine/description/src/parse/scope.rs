//! The names that a line may use, and their types.

use super::tokens::Token;
use crate::error::{Slip, Span};
use crate::expression::{Expression, Slot};
use crate::syntax::{Bounds, Cell, Field, Spelling};

const MOST_FIELDS: usize = 200;
pub const KEYWORDS: [&str; 11] =
    ["repeat", "where", "of", "as", "until", "and", "or", "list", "grid", "text", "like"];

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    /// `depth` is 0 for one cell, 1 for a list or a text, and 2 for a grid. A block adds 1.
    Cells {
        spelling: Spelling,
        depth: usize,
    },
    /// A quoted text or a decimal. What it stands for depends on what it is compared with.
    Literal(String),
    Truth,
}

impl Type {
    pub const INTEGER: Type = Type::Cells { spelling: Spelling::Integer, depth: 0 };

    pub fn depth(&self) -> usize {
        match self {
            Type::Cells { depth, .. } => *depth,
            _ => 0,
        }
    }
}

#[derive(Clone)]
pub struct Typed {
    pub expression: Expression,
    pub of_type: Type,
}

struct Name {
    slot: Slot,
    /// How many finished blocks it was declared in.
    blocks: usize,
}

#[derive(Default)]
pub struct Scope {
    pub fields: Vec<Field>,
    pub is_for_function: bool,
    /// The names of the parameters that are binary trees.
    pub trees: Vec<String>,
    names: Vec<Name>,
}

impl Scope {
    pub fn next_slot(&self) -> Slot {
        self.fields.len()
    }

    pub fn declare(&mut self, field: Field) -> Result<Slot, Slip> {
        let Field { name, span, .. } = &field;
        if self.fields.len() == MOST_FIELDS {
            return span.slip(format!("a description may have {MOST_FIELDS} fields at most"));
        }
        // Statements often call an argument by one of these words.
        let is_allowed = self.is_for_function && ["grid", "list", "text"].contains(&name.as_str());
        if KEYWORDS.contains(&name.as_str()) && !is_allowed {
            return span.slip(format!("`{name}` is a word of the language; choose another name"));
        }
        if self.find(name).is_some_and(|earlier| earlier.blocks == 0) {
            return span.slip(format!("`{name}` is taken; give this one another name"));
        }
        let slot = self.next_slot();
        if !name.is_empty() {
            self.names.push(Name { slot, blocks: 0 });
        }
        self.fields.push(field);
        Ok(slot)
    }

    /// A number that the input does not show.
    pub fn declare_hidden(&mut self, name: &str, span: Span) -> Result<Slot, Slip> {
        let ranges = vec![Bounds::constant(0, 0, span)];
        let cell = Cell { ranges, spelling: Spelling::Integer };
        self.declare(Field::single(name, span, cell))
    }

    /// Frees the slot that was declared last, for the next field to take.
    pub fn take_back_last(&mut self) {
        self.fields.pop();
        self.forget_from(self.next_slot());
    }

    pub fn forget_from(&mut self, first: Slot) {
        self.names.retain(|name| name.slot < first);
    }

    /// The block's names become columns, and its row number goes.
    pub fn finish_block(&mut self, index: Slot) {
        self.names.retain(|name| name.slot != index);
        for name in self.names.iter_mut().filter(|name| name.slot > index) {
            name.blocks += 1;
        }
    }

    fn find(&self, text: &str) -> Option<&Name> {
        self.names.iter().rev().find(|name| self.fields[name.slot].name == text)
    }

    pub fn has(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    pub fn is_column(&self, slot: Slot) -> bool {
        self.names.iter().any(|name| name.slot == slot && name.blocks > 0)
    }

    pub fn look_up(&self, token: Token) -> Result<(Slot, Type), Slip> {
        let Some(&Name { slot, blocks }) = self.find(token.text) else {
            let known = self.names.iter().map(|name| self.fields[name.slot].name.as_str());
            let advice = match most_like(token.text, known) {
                Some(name) => format!("did you mean `{name}`?"),
                None => format!("declare it earlier, as in `{} : 1..100`", token.text),
            };
            return token.span.slip(format!("`{}` is not known here; {advice}", token.text));
        };
        let field = &self.fields[slot];
        let depth = blocks + field.depth();
        Ok((slot, Type::Cells { spelling: field.cell.spelling.clone(), depth }))
    }
}

/// The known word that `typed` is most likely a misspelling of.
pub fn most_like<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let distances = known.map(|word| (strsim::osa_distance(&typed, &word.to_lowercase()), word));
    let (distance, word) = distances.min()?;
    (distance * 3 <= typed.chars().count()).then_some(word)
}
