//! Splits one line of a description into tokens, and steps through them.

use studylog_base::text::is_in_name;

use crate::error::{Slip, Span};

/// This also bounds how deep an expression can be.
const MOST_TOKENS: usize = 200;

/// Longer ones come first, so that `<=` is not taken for `<`.
const SYMBOLS: [&str; 23] = [
    "->", "..", "<=", ">=", "!=", "==", ":", ",", "|", "?", "(", ")", "[", "]", "+", "-", "*", "/",
    "%", "^", "=", "<", ">",
];

/// What people type out of habit, and what to write for it.
const HABITS: [(&str, &str); 12] = [
    ("...", "write `..`, with two dots"),
    ("..=", "write `..`; a range includes both its ends"),
    ("**", "write `^` for a power"),
    ("&", "write `and`"),
    ("||", "write `or`"),
    ("//", "a comment starts with `#`, and `/` divides whole numbers"),
    ("~", "write a range as `1..10`"),
    ("≤", "write `<=`, or a range such as `1..10`"),
    ("≥", "write `>=`"),
    ("×", "write `*`"),
    ("“", "write a plain quote, `\"`"),
    (";", "write `,` between the fields of one line"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    /// Its text is without the quotes.
    Quoted,
    Symbol,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Span,
}

impl Token<'_> {
    /// Whether it is this symbol or keyword.
    pub fn is(&self, text: &str) -> bool {
        self.kind != Kind::Quoted && self.text == text
    }
}

pub struct Tokens<'a> {
    /// The last is always the end.
    tokens: Vec<Token<'a>>,
    next: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(line: usize, text: &'a str) -> Result<Tokens<'a>, Slip> {
        let mut tokens = Vec::new();
        let mut rest = text.trim_start();
        while !rest.is_empty() && !rest.starts_with('#') {
            let start = text[..text.len() - rest.len()].chars().count();
            let here = Span { line, start, end: start + 1 };
            if tokens.len() == MOST_TOKENS {
                return here.slip(format!("a line may have {MOST_TOKENS} words and signs at most"));
            }
            let (kind, length) = first_token(rest).or_else(|message| here.slip(message))?;
            let (whole, after) = rest.split_at(length);
            let span = Span { end: start + whole.chars().count(), ..here };
            let text = if kind == Kind::Quoted { &whole[1..length - 1] } else { whole };
            tokens.push(Token { kind, text, span });
            rest = after.trim_start();
        }
        let start = tokens.last().map_or(0, |last| last.span.end);
        tokens.push(Token {
            kind: Kind::End,
            text: "",
            span: Span { line, start, end: start + 1 },
        });
        Ok(Tokens { tokens, next: 0 })
    }

    pub fn peek(&self) -> Token<'a> {
        self.ahead(0)
    }

    pub fn ahead(&self, distance: usize) -> Token<'a> {
        self.tokens[(self.next + distance).min(self.tokens.len() - 1)]
    }

    pub fn advance(&mut self) -> Token<'a> {
        let token = self.peek();
        self.next = (self.next + 1).min(self.tokens.len() - 1);
        token
    }

    /// The place of the last token that was taken.
    pub fn last_span(&self) -> Span {
        self.tokens[self.next.saturating_sub(1)].span
    }

    /// Takes the next token if it is this symbol or keyword.
    pub fn take(&mut self, text: &str) -> bool {
        let is_there = self.peek().is(text);
        if is_there {
            self.advance();
        }
        is_there
    }

    pub fn expect(&mut self, text: &str, example: &str) -> Result<(), Slip> {
        match self.take(text) {
            true => Ok(()),
            false => self.expected(&format!("`{text}`"), example),
        }
    }

    pub fn expect_end(&self, example: &str) -> Result<(), Slip> {
        match self.peek().kind {
            Kind::End => Ok(()),
            _ => self.expected("the end of the line", example),
        }
    }

    pub fn expected<T>(&self, what: &str, example: &str) -> Result<T, Slip> {
        self.peek().span.slip(format!("expected {what} here, as in `{example}`"))
    }
}

/// Its kind, and its length in bytes.
fn first_token(text: &str) -> Result<(Kind, usize), String> {
    let run =
        |text: &str, is_part: fn(char) -> bool| text.len() - text.trim_start_matches(is_part).len();
    let is_digit = |letter: char| letter.is_ascii_digit();
    if let Some((_, advice)) = HABITS.iter().find(|(habit, _)| text.starts_with(habit)) {
        return Err(advice.to_string());
    }
    if let Some(symbol) = SYMBOLS.iter().find(|symbol| text.starts_with(**symbol)) {
        return Ok((Kind::Symbol, symbol.len()));
    }
    match text.chars().next().unwrap_or_default() {
        quote @ ('"' | '\'') => match text[1..].find(quote) {
            Some(length) => Ok((Kind::Quoted, length + 2)),
            None => Err(format!("this quote is not closed; add `{quote}` after the text")),
        },
        '0'..='9' => {
            let whole = run(text, is_digit);
            let places = text[whole..].strip_prefix('.').map_or(0, |rest| run(rest, is_digit));
            let length = if places > 0 { whole + 1 + places } else { whole };
            let after = &text[length..];
            if after.starts_with(is_in_name) {
                return Err("write `2*n` for 2n, and `10^9` for 1e9".to_owned());
            }
            if after.strip_prefix(',').is_some_and(|rest| run(rest, is_digit) == 3) {
                return Err("write a number without commas, as in `100000` or `10^5`".to_owned());
            }
            Ok((Kind::Number, length))
        }
        letter if is_in_name(letter) => Ok((Kind::Name, run(text, is_in_name))),
        other => Err(format!("{other:?} means nothing here; text goes between quotes")),
    }
}
