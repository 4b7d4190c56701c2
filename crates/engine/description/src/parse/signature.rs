//! Parses a description's first line, if that is like `solution(n: int, costs: int[][]) -> int`.

use studylog_base::function::{Item, Order, Parameter, Signature, Type};

use super::scope::most_like;
use super::tokens::{Kind, Token, Tokens};
use crate::error::{Slip, Span};

const EXAMPLE: &str = "solution(n: int, costs: int[][]) -> int";
const MOST_DIMENSIONS: usize = 2;

/// What other languages call the types.
const OTHER_NAMES: [(&str, Item); 4] = [
    ("boolean", Item::Bool),
    ("float", Item::Double),
    ("str", Item::String),
    ("String", Item::String),
];

pub struct Heading {
    pub signature: Signature,
    pub span: Span,
    /// The place of each parameter.
    pub parameter_spans: Vec<Span>,
}

/// Whether a line is meant as a signature.
pub fn starts(tokens: &Tokens) -> bool {
    let first = tokens.peek();
    // With a word before the name, it is like `def solution(n)`, and gets the advice on signatures.
    let is_call =
        tokens.ahead(1).is("(") || (tokens.ahead(1).kind == Kind::Name && tokens.ahead(2).is("("));
    first.kind == Kind::Name && is_call && !first.is("where") && !first.is("repeat")
}

pub fn parse(mut tokens: Tokens) -> Result<Heading, Slip> {
    let function = name(&mut tokens)?;
    tokens.expect("(", EXAMPLE)?;
    let mut parameters: Vec<Parameter> = Vec::new();
    let mut parameter_spans = Vec::new();
    while parameters.is_empty() || tokens.take(",") {
        let parameter = name(&mut tokens)?;
        if parameters.iter().any(|earlier| earlier.name == parameter.text) {
            return parameter.span.slip("an earlier parameter has this name");
        }
        tokens.expect(":", EXAMPLE)?;
        let of_type = of_type(&mut tokens)?;
        parameters.push(Parameter { name: parameter.text.to_owned(), of_type });
        parameter_spans.push(parameter.span.to(tokens.last_span()));
    }
    tokens.expect(")", EXAMPLE)?;
    tokens.expect("->", EXAMPLE)?;
    let returns = of_type(&mut tokens)?;
    let order = order(&mut tokens, returns)?;
    tokens.expect_end("twoSum(nums: int[], target: int) -> int[] in any order")?;
    Ok(Heading {
        signature: Signature { name: function.text.to_owned(), parameters, returns, order },
        span: function.span.to(tokens.last_span()),
        parameter_spans,
    })
}

/// The names go into programs, so they must be names in every language.
fn name<'a>(tokens: &mut Tokens<'a>) -> Result<Token<'a>, Slip> {
    if tokens.peek().kind != Kind::Name || !tokens.peek().text.is_ascii() {
        return tokens.expected("a name in ASCII letters", EXAMPLE);
    }
    Ok(tokens.advance())
}

fn of_type(tokens: &mut Tokens) -> Result<Type, Slip> {
    let word = tokens.advance();
    let Some(item) = Item::ALL.into_iter().find(|item| word.is(item.name())) else {
        return word.span.slip(advice_on_type(word.text));
    };
    let mut dimensions = 0;
    while tokens.take("[") {
        tokens.expect("]", "int[]")?;
        dimensions += 1;
    }
    let of_type = Type { item, dimensions };
    if of_type.depth() > MOST_DIMENSIONS {
        return word.span.to(tokens.last_span()).slip("an array may have two dimensions at most");
    }
    Ok(of_type)
}

fn advice_on_type(word: &str) -> String {
    if ["void", "None"].contains(&word) {
        return "a function that changes its argument and returns nothing cannot be judged".into();
    }
    let names = Item::ALL.map(Item::name);
    let other = OTHER_NAMES.iter().find(|(other, _)| *other == word).map(|(_, item)| item.name());
    match other.or(most_like(word, names.into_iter())) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("a type is one of {}, with `[]` after it for an array", names.join(", ")),
    }
}

fn order(tokens: &mut Tokens, returns: Type) -> Result<Order, Slip> {
    let start = tokens.peek().span;
    let (order, words, least_dimensions) = match tokens.peek().text {
        "in" => (Order::Any, "in any order", 1),
        "with" => (Order::AnyOfRows, "with rows in any order", 2),
        _ => return Ok(Order::AsGiven),
    };
    for word in words.split(' ') {
        tokens.expect(word, &format!("-> int[][] {words}"))?;
    }
    if returns.dimensions < least_dimensions {
        return start.to(tokens.last_span()).slip(format!("`{returns}` has no such order"));
    }
    // The nodes of a list or a tree are written as an array, but their order always counts.
    if returns.item.is_node() {
        return Ok(Order::AnyOfRows);
    }
    Ok(order)
}
