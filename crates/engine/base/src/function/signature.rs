//! A function's name and types, as the first line of a description gives them.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    pub order: Order,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Parameter {
    pub name: String,
    pub of_type: Type,
}

/// An item, or an array of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub item: Item,
    pub dimensions: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    Int,
    Long,
    Double,
    Bool,
    Char,
    String,
    /// A linked list is written as the array of its values.
    ListNode,
    /// A binary tree is written level by level, with `null` for a missing child.
    TreeNode,
}

/// Which orders of a returned array are right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Order {
    #[default]
    AsGiven,
    /// The rows may come in any order, but each must be as it is given.
    AnyOfRows,
    /// The items of each row may come in any order too.
    Any,
}

impl Item {
    pub const ALL: [Item; 8] = [
        Item::Int,
        Item::Long,
        Item::Double,
        Item::Bool,
        Item::Char,
        Item::String,
        Item::ListNode,
        Item::TreeNode,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Item::Int => "int",
            Item::Long => "long",
            Item::Double => "double",
            Item::Bool => "bool",
            Item::Char => "char",
            Item::String => "string",
            Item::ListNode => "ListNode",
            Item::TreeNode => "TreeNode",
        }
    }

    /// The integers that it can stand for.
    pub fn range(self) -> RangeInclusive<i64> {
        match self {
            Item::Bool => 0..=1,
            Item::Int | Item::ListNode | Item::TreeNode => i32::MIN.into()..=i32::MAX.into(),
            _ => i64::MIN..=i64::MAX,
        }
    }

    pub fn is_node(self) -> bool {
        matches!(self, Item::ListNode | Item::TreeNode)
    }
}

impl Type {
    /// How many brackets deep its items are written.
    pub fn depth(self) -> usize {
        self.dimensions + usize::from(self.item.is_node())
    }

    /// Whether a value has this type's shape. A number of any kind will do for any other.
    pub fn describes(self, value: &Value) -> bool {
        let all_are = |is_item: &dyn Fn(&Value) -> bool| {
            value.as_array().is_some_and(|items| items.iter().all(is_item))
        };
        if self.dimensions > 0 {
            let inner = Type { dimensions: self.dimensions - 1, ..self };
            return all_are(&|item| inner.describes(item));
        }
        match self.item {
            Item::Int | Item::Long | Item::Double => value.is_number(),
            Item::Bool => value.is_boolean(),
            Item::Char | Item::String => value.is_string(),
            Item::ListNode => all_are(&Value::is_number),
            Item::TreeNode => all_are(&|node| node.is_number() || node.is_null()),
        }
    }
}

/// As a description spells it: `int[][]`.
impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.item.name(), "[]".repeat(self.dimensions))
    }
}
