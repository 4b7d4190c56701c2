//! From a description's text to its syntax. This file handles lines and their indents.
//!
//! Most of the work of this parser is to say what to write instead, at each place where a beginner
//! can slip. That is why it is written out, and not built from a library's combinators.

mod arguments;
mod calls;
mod expressions;
mod fields;
mod letters;
mod scope;
mod signature;
mod tokens;
mod types;

use std::iter::Peekable;
use std::vec::IntoIter;

use studylog_base::function::{Item, Signature};

use crate::error::{Slip, Span};
use crate::syntax::{Block, Bounds, Count, Statement, Syntax};
use expressions::Parser;
use scope::Scope;
use tokens::{Kind, Tokens};

const MOST_BYTES: usize = 64 << 10;
const MOST_RULES: usize = 100;
const MOST_DEPTH: usize = 6;
const TAB_WIDTH: usize = 4;

pub fn parse(source: &str) -> Result<Syntax, Slip> {
    if source.len() > MOST_BYTES {
        return Span::default().slip("a description is a few lines, but this is over 64 KiB");
    }
    let mut lines = Vec::new();
    for (number, text) in source.lines().enumerate() {
        let tokens = Tokens::new(number, text)?;
        if tokens.peek().kind != Kind::End {
            lines.push(Line { indent: indent_of(text), tokens });
        }
    }
    let mut lines = lines.into_iter().peekable();
    let first = lines.next_if(|line| signature::starts(&line.tokens));
    let heading = first.map(|line| signature::parse(line.tokens)).transpose()?;
    let mut scope = Scope::default();
    if let Some(heading) = &heading {
        scope.is_for_function = true;
        let parameters = heading.signature.parameters.iter();
        let trees = parameters.filter(|parameter| parameter.of_type.item == Item::TreeNode);
        scope.trees = trees.map(|tree| tree.name.clone()).collect();
    }

    let indent = lines.peek().map_or(0, |line| line.indent);
    let mut outline = Outline { lines, scope };
    let statements = outline.statements(indent, 0)?;
    if let Some(line) = outline.lines.next() {
        return line.tokens.peek().span.slip("this line is left of the first; line them up");
    }
    let mut syntax = Syntax { statements, fields: outline.scope.fields, call: None };
    if syntax.fields.is_empty() {
        return Span::default()
            .slip("this describes no input; start with a line like `n : 1..100`");
    }
    if let Some(rule) = syntax.rules().nth(MOST_RULES) {
        return rule.span.slip(format!("a description may have {MOST_RULES} rules at most"));
    }
    syntax.call = heading.map(|heading| arguments::bind(heading, &syntax)).transpose()?;
    Ok(syntax)
}

/// Reads only the first line that says anything. It is `None` if that is no sound signature.
pub fn signature_of(source: &str) -> Option<Signature> {
    let mut lines = source.lines().map_while(|text| Tokens::new(0, text).ok());
    let first = lines.find(|tokens| tokens.peek().kind != Kind::End)?;
    signature::parse(first).ok().map(|heading| heading.signature)
}

fn indent_of(line: &str) -> usize {
    let blanks = line.chars().take_while(|letter| letter.is_whitespace());
    blanks.map(|blank| if blank == '\t' { TAB_WIDTH } else { 1 }).sum()
}

struct Line<'a> {
    indent: usize,
    tokens: Tokens<'a>,
}

struct Outline<'a> {
    lines: Peekable<IntoIter<Line<'a>>>,
    scope: Scope,
}

impl<'a> Outline<'a> {
    /// The next line of a block that has this indent, or `None` if the block has ended.
    fn next_line(&mut self, indent: usize) -> Result<Option<Tokens<'a>>, Slip> {
        let Some(line) = self.lines.next_if(|line| line.indent >= indent) else { return Ok(None) };
        if line.indent > indent {
            return line.tokens.peek().span.slip(format!(
                "this indent fits no block; give the line {indent} spaces, or put `repeat n:` above it"
            ));
        }
        Ok(Some(line.tokens))
    }

    /// The indent of the lines under a heading.
    fn inner_indent(&mut self, outer: usize, heading: Span) -> Result<usize, Slip> {
        match self.lines.peek() {
            Some(line) if line.indent > outer => Ok(line.indent),
            Some(line) => line.tokens.peek().span.slip("indent this line, to put it in the block"),
            None => heading.slip("this block is empty; add an indented line under it"),
        }
    }

    fn statements(&mut self, indent: usize, depth: usize) -> Result<Vec<Statement>, Slip> {
        let mut statements = Vec::new();
        while let Some(mut tokens) = self.next_line(indent)? {
            if tokens.take("where") {
                self.add_rules(tokens, &mut statements)?;
            } else if tokens.peek().is("repeat") || tokens.ahead(2).is("repeat") {
                statements.push(self.repeat(tokens, indent, depth + 1)?);
            } else if signature::starts(&tokens) && tokens.ahead(3).is(":") {
                return tokens.peek().span.slip("a signature goes on the first line");
            } else if tokens.peek().is("one") && tokens.ahead(1).is("of") {
                statements.push(self.one_of(tokens, indent)?);
            } else {
                statements.extend(Parser::new(&mut tokens, &mut self.scope).line()?);
            }
        }
        Ok(statements)
    }

    /// Each rule goes right after the last line that it speaks of. A size can then be changed to meet
    /// the rule before anything is made to that size.
    fn add_rules(
        &mut self,
        mut tokens: Tokens,
        statements: &mut Vec<Statement>,
    ) -> Result<(), Slip> {
        let whole = Parser::new(&mut tokens, &mut self.scope).either()?.into_rule()?;
        tokens.expect_end("where a < b and b < c")?;
        for rule in whole.into_parts() {
            let last_slot = rule.slots().into_iter().max().unwrap_or_default();
            let last_needed = statements.iter().position(|it| it.reaches(last_slot));
            let mut position = last_needed.map_or(statements.len(), |index| index + 1);
            while statements.get(position).is_some_and(|it| it.rule().is_some()) {
                position += 1;
            }
            statements.insert(position, Statement::Where(rule));
        }
        Ok(())
    }

    fn repeat(
        &mut self,
        mut tokens: Tokens,
        indent: usize,
        depth: usize,
    ) -> Result<Statement, Slip> {
        let block_name = self.block_name(&mut tokens)?;
        let keyword = tokens.advance().span;
        if depth > MOST_DEPTH {
            return keyword.slip(format!("blocks may be {MOST_DEPTH} deep at most"));
        }
        let count = self.count(&mut tokens)?;
        let mut name = "";
        if tokens.take("as") {
            if tokens.peek().kind != Kind::Name {
                return tokens.expected("a name", "repeat n as i:");
            }
            name = tokens.advance().text;
        }
        let span = keyword.to(tokens.last_span());
        tokens.expect(":", "repeat n:")?;
        if tokens.peek().kind != Kind::End {
            return tokens.peek().span.slip("move this to an indented line of its own");
        }

        let index = self.scope.declare_hidden(name, span)?;
        let inner = self.inner_indent(indent, span)?;
        let body = self.statements(inner, depth)?;
        self.scope.finish_block(index);
        let slots = index + 1..self.scope.next_slot();
        if slots.is_empty() {
            return span.slip("this block has only rules; add a line of input to it");
        }
        Ok(Statement::Repeat(Block { name: block_name, span, count, index, slots, body }))
    }

    /// The `edges` of `edges = repeat m:`, or nothing.
    fn block_name(&self, tokens: &mut Tokens) -> Result<String, Slip> {
        if tokens.peek().is("repeat") {
            return Ok(String::new());
        }
        let name = tokens.advance();
        tokens.expect("=", "edges = repeat m:")?;
        if !self.scope.is_for_function {
            return name.span.slip(
                "only an argument of a function has a name; start with a line like \
                 `solution(edges: int[][]) -> int`, or leave the name out",
            );
        }
        Ok(name.text.to_owned())
    }

    fn count(&mut self, tokens: &mut Tokens) -> Result<Count, Slip> {
        if !tokens.take("until") {
            return Parser::new(tokens, &mut self.scope).size("repeat n:").map(Count::Times);
        }
        if tokens.take("end") {
            return Ok(Count::UntilEnd);
        }
        let last = tokens.peek();
        if last.kind != Kind::Quoted || last.text.trim().is_empty() {
            return tokens.expected("`end` or the last line in quotes", "repeat until \"0 0\":");
        }
        Ok(Count::UntilLine(tokens.advance().text.to_owned()))
    }

    fn one_of(&mut self, mut tokens: Tokens, indent: usize) -> Result<Statement, Slip> {
        let span = tokens.advance().span.to(tokens.advance().span);
        tokens.expect(":", "one of:")?;
        tokens.expect_end("one of:")?;
        let choice = self.scope.declare_hidden("", span)?;
        let inner = self.inner_indent(indent, span)?;
        let mut alternatives = Vec::new();
        while let Some(tokens) = self.next_line(inner)? {
            alternatives.push(self.alternative(tokens, inner)?);
        }
        self.scope.fields[choice].cell.ranges =
            vec![Bounds::constant(0, alternatives.len() as i128 - 1, span)];
        Ok(Statement::OneOf { choice, alternatives })
    }

    /// One line, and the rules under it, which may be indented further.
    fn alternative(&mut self, mut tokens: Tokens, indent: usize) -> Result<Vec<Statement>, Slip> {
        let first = tokens.peek();
        if first.is("where") {
            return first.span.slip("put this rule under the alternative that it speaks of");
        }
        if first.is("repeat") {
            return first.span.slip("each alternative is one line of input; try `list n of 1..9`");
        }
        let first_slot = self.scope.next_slot();
        let mut statements = Parser::new(&mut tokens, &mut self.scope).line()?;
        let is_rule = |line: &Line| line.indent >= indent && line.tokens.peek().is("where");
        while let Some(Line { mut tokens, .. }) = self.lines.next_if(is_rule) {
            tokens.advance();
            self.add_rules(tokens, &mut statements)?;
        }
        self.scope.forget_from(first_slot);
        Ok(statements)
    }
}
