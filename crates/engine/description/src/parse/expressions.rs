//! Parses bounds and rules. Each function handles one level of precedence, the loosest first.

use std::mem::replace;

use super::calls::{self, Argument};
use super::scope::{Scope, Type, Typed, KEYWORDS};
use super::tokens::{Kind, Token, Tokens};
use super::types::comparison;
use crate::error::Slip;
use crate::expression::{Expression, Operator, Term};
use crate::syntax::Spelling;

type Signs = [(&'static str, Operator)];

const COMPARISONS: &Signs = &[
    ("=", Operator::Equal),
    ("==", Operator::Equal),
    ("!=", Operator::NotEqual),
    ("<", Operator::Less),
    ("<=", Operator::AtMost),
    (">", Operator::Greater),
    (">=", Operator::AtLeast),
];
const SUMS: &Signs = &[("+", Operator::Add), ("-", Operator::Subtract)];
const PRODUCTS: &Signs =
    &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];

pub const MOST_BRACKETS: usize = 8;

pub struct Parser<'a, 'text> {
    pub tokens: &'a mut Tokens<'text>,
    pub scope: &'a mut Scope,
    /// How many brackets are open.
    brackets: usize,
    /// In `sum(n * m)`, arithmetic goes item by item.
    is_in_sum: bool,
}

type Level<P> = fn(&mut P) -> Result<Typed, Slip>;

impl<'a, 'text> Parser<'a, 'text> {
    pub fn new(tokens: &'a mut Tokens<'text>, scope: &'a mut Scope) -> Self {
        Parser { tokens, scope, brackets: 0, is_in_sum: false }
    }

    pub fn either(&mut self) -> Result<Typed, Slip> {
        self.chain(&[("or", Operator::Or)], Self::both)
    }

    fn both(&mut self) -> Result<Typed, Slip> {
        self.chain(&[("and", Operator::And)], Self::comparisons)
    }

    /// `a < b < c` means `a < b and b < c`.
    fn comparisons(&mut self) -> Result<Typed, Slip> {
        let mut left = self.sum()?;
        let mut parts = Vec::new();
        while let Some(operator) = self.take_sign(COMPARISONS) {
            let right = self.sum()?;
            parts.push(comparison(operator, left, right.clone())?);
            left = right;
        }
        let all =
            parts.into_iter().reduce(|all, next| Expression::binary(Operator::And, all, next));
        Ok(all.map_or(left, |expression| Typed { expression, of_type: Type::Truth }))
    }

    pub fn sum(&mut self) -> Result<Typed, Slip> {
        self.chain(SUMS, Self::product)
    }

    fn product(&mut self) -> Result<Typed, Slip> {
        self.chain(PRODUCTS, Self::signed)
    }

    /// `-2^31` is `-(2^31)`.
    fn signed(&mut self) -> Result<Typed, Slip> {
        let minus = self.tokens.peek().span;
        if !self.tokens.take("-") {
            return self.power();
        }
        let mut operand = self.power()?;
        operand.expression.span = minus.to(operand.expression.span);
        match (&mut operand.of_type, &mut operand.expression.term) {
            (Type::Literal(decimal), Term::Number(_)) => decimal.insert(0, '-'),
            (_, Term::Number(number)) => *number = -*number,
            _ => {
                let zero = Expression::number(0, minus);
                let expression =
                    Expression::binary(Operator::Subtract, zero, operand.into_integer()?);
                return Ok(Typed { expression, of_type: Type::INTEGER });
            }
        }
        Ok(operand)
    }

    fn power(&mut self) -> Result<Typed, Slip> {
        let base = self.indexed()?;
        if !self.tokens.take("^") {
            return Ok(base);
        }
        let exponent = self.indexed()?;
        self.join(Operator::Power, base, exponent)
    }

    fn indexed(&mut self) -> Result<Typed, Slip> {
        let mut list = self.atom()?;
        while self.tokens.take("[") {
            let position = self.bracketed(Self::sum, "]", "g[1][1]")?.into_integer()?;
            let span = list.expression.span.to(self.tokens.last_span());
            let Type::Cells { spelling, depth: depth @ 1.. } = list.of_type else {
                return span.slip("this is one value, so it takes no `[…]`");
            };
            let term = Term::Index(Box::new(list.expression), Box::new(position));
            let of_type = Type::Cells { spelling, depth: depth - 1 };
            list = Typed { expression: Expression { span, term }, of_type };
        }
        Ok(list)
    }

    fn atom(&mut self) -> Result<Typed, Slip> {
        let token = self.tokens.peek();
        let is_name = token.kind == Kind::Name
            && (!KEYWORDS.contains(&token.text) || self.scope.has(token.text));
        if !is_name && !token.is("(") && !matches!(token.kind, Kind::Number | Kind::Quoted) {
            return self.tokens.expected("a number or a name", "1..n");
        }
        self.tokens.advance();
        let literal = Type::Literal(token.text.to_owned());
        let (term, of_type) = match token.kind {
            Kind::Quoted => (Term::Text(token.text.chars().map(|it| it as i64).collect()), literal),
            Kind::Number if token.text.contains('.') => (Term::Number(0), literal),
            Kind::Number => match token.text.parse() {
                Ok(number) => (Term::Number(number), Type::INTEGER),
                Err(_) => {
                    return token.span.slip("this is too large; for long numbers, use `text`")
                }
            },
            Kind::Name if self.is_call(token) => return self.call(token),
            Kind::Name => {
                let (slot, of_type) = self.scope.look_up(token)?;
                (Term::Name(slot), of_type)
            }
            _ => {
                let mut inner = self.bracketed(Self::either, ")", "(n-1)/2")?;
                inner.expression.span = token.span.to(self.tokens.last_span());
                return Ok(inner);
            }
        };
        Ok(Typed { expression: Expression { span: token.span, term }, of_type })
    }

    /// In `grid n (m+1)`, the bracket starts the next size.
    fn is_call(&self, name: Token) -> bool {
        let next = self.tokens.peek();
        next.is("(") && (next.span.start == name.span.end || !self.scope.has(name.text))
    }

    fn call(&mut self, name: Token) -> Result<Typed, Slip> {
        self.tokens.advance();
        let was_in_sum = replace(&mut self.is_in_sum, name.is("sum"));
        let arguments = self.bracketed(Self::arguments, ")", "count(g, 1)")?;
        self.is_in_sum = was_in_sum;
        calls::check(self.scope, name, name.span.to(self.tokens.last_span()), arguments)
    }

    fn arguments(&mut self) -> Result<Vec<Argument>, Slip> {
        let mut arguments = Vec::new();
        while arguments.is_empty() || self.tokens.take(",") {
            let first = self.sum()?;
            let last = if self.tokens.take("..") { Some(self.sum()?) } else { None };
            arguments.push(Argument { first, last });
        }
        Ok(arguments)
    }

    /// The opening bracket has been taken.
    fn bracketed<T>(
        &mut self,
        inside: fn(&mut Self) -> Result<T, Slip>,
        closing: &str,
        example: &str,
    ) -> Result<T, Slip> {
        if self.brackets == MOST_BRACKETS {
            let message = format!("brackets may be {MOST_BRACKETS} deep at most");
            return self.tokens.last_span().slip(message);
        }
        self.brackets += 1;
        let parsed = inside(self)?;
        self.brackets -= 1;
        self.tokens.expect(closing, example)?;
        Ok(parsed)
    }

    /// Operands with these signs between them, grouped from the left.
    fn chain(&mut self, signs: &Signs, operand: Level<Self>) -> Result<Typed, Slip> {
        let mut left = operand(self)?;
        while let Some(operator) = self.take_sign(signs) {
            let right = operand(self)?;
            left = self.join(operator, left, right)?;
        }
        Ok(left)
    }

    fn join(&self, operator: Operator, left: Typed, right: Typed) -> Result<Typed, Slip> {
        if matches!(operator, Operator::And | Operator::Or) {
            let expression = Expression::binary(operator, left.into_rule()?, right.into_rule()?);
            return Ok(Typed { expression, of_type: Type::Truth });
        }
        let depth = left.of_type.depth().max(right.of_type.depth());
        let of_type = Type::Cells { spelling: Spelling::Integer, depth };
        let operand = |typed: Typed| {
            if self.is_in_sum && typed.of_type == of_type {
                Ok(typed.expression)
            } else {
                typed.into_integer()
            }
        };
        let expression = Expression::binary(operator, operand(left)?, operand(right)?);
        Ok(Typed { expression, of_type })
    }

    fn take_sign(&mut self, signs: &Signs) -> Option<Operator> {
        signs.iter().find(|(sign, _)| self.tokens.take(sign)).map(|&(_, operator)| operator)
    }
}
