//! Parses what stands on one line of input: `u v : 1..n, w : 1..10`.

use super::expressions::Parser;
use super::letters::{letters, refuse_pasted_range};
use super::scope::{most_like, Type, Typed};
use super::tokens::{Kind, Token};
use crate::domain::Domain;
use crate::error::{Slip, Span};
use crate::expression::{Expression, Function, Operator, Term};
use crate::pattern::Pattern;
use crate::syntax::{Bounds, Cell, Favourites, Field, Shape, Spelling, Statement, Text};
use crate::tree;

const MOST_PLACES: usize = 18;

impl<'text> Parser<'_, 'text> {
    /// The line, and after it the rules that its permutations stand for.
    pub fn line(&mut self) -> Result<Vec<Statement>, Slip> {
        let first = self.scope.next_slot();
        let mut rules = self.fields()?;
        while self.tokens.take(",") {
            rules.extend(self.fields()?);
        }
        self.tokens.expect_end("a : 1..9, b : 1..a")?;
        refuse_if_crowded(&self.scope.fields[first..], self.scope.is_for_function)?;
        let mut statements = vec![Statement::Line(first..self.scope.next_slot())];
        statements.extend(rules.into_iter().map(Statement::Where));
        Ok(statements)
    }

    /// Declares the fields that share one `:`, and returns the rules that they stand for.
    fn fields(&mut self) -> Result<Vec<Expression>, Slip> {
        let start = self.tokens.peek().span;
        if self.tokens.peek().kind == Kind::Quoted {
            let cell = self.words()?;
            self.scope.declare(Field::single("", start.to(self.tokens.last_span()), cell))?;
            return Ok(Vec::new());
        }
        let names = self.names()?;
        let is_permutation = self.tokens.peek().is("permutation") && !self.scope.has("permutation");
        let (shape, cell) = if is_permutation { self.permutation()? } else { self.shape()? };
        let own_slot = self.scope.next_slot();
        let mut ends = cell.ranges.iter().flat_map(Bounds::expressions);
        let has_positions = ends.any(|end| end.mentions(own_slot));
        if let (true, Some(second)) = (has_positions, names.get(1)) {
            return second
                .span
                .slip("a list with `as` has one name; describe this one after a `,`");
        }
        let end = self.tokens.last_span();
        let favourites = self.favourites(&names, &shape, &cell)?;
        let mut rules = Vec::new();
        for name in names {
            let span = name.span.to(end);
            let slot = self.scope.declare(Field {
                shape: shape.clone(),
                has_positions,
                favourites: favourites.clone(),
                ..Field::single(name.text, span, cell.clone())
            })?;
            if self.scope.trees.iter().any(|tree| tree == name.text) {
                self.scope.declare(tree::shape_field(span, &shape))?;
            }
            if is_permutation {
                let list = Expression { span, term: Term::Name(slot) };
                rules.push(Expression {
                    span,
                    term: Term::Call(Function::DistinctCells, vec![list]),
                });
            }
        }
        Ok(rules)
    }

    /// What follows `mostly from`: a name, or letters or numbers like the field's own.
    fn favourites(
        &mut self,
        names: &[Token],
        shape: &Shape,
        cell: &Cell,
    ) -> Result<Option<Favourites>, Slip> {
        if !self.tokens.take("mostly") {
            return Ok(None);
        }
        self.tokens.expect("from", "mostly from words")?;
        let first = self.tokens.peek();
        let is_text = matches!(shape, Shape::Text(_) | Shape::Texts(..));
        let is_name = first.kind == Kind::Name && !self.tokens.ahead(1).is("..");
        if !is_name {
            let few = self.cell()?;
            if few.spelling != cell.spelling {
                return first.span.slip("these are not of the same kind as the field's values");
            }
            return Ok(Some(Favourites::Cells(few.ranges)));
        }
        self.tokens.advance();
        if first.text == names[0].text {
            return Ok(Some(Favourites::ItemsOf(self.scope.next_slot())));
        }
        let (slot, _) = self.scope.look_up(first)?;
        let source = &self.scope.fields[slot];
        if source.cell.spelling != cell.spelling || source.text().is_some() != is_text {
            return first.span.slip("its items are not of the same kind as this field's");
        }
        Ok(Some(Favourites::ItemsOf(slot)))
    }

    fn names(&mut self) -> Result<Vec<Token<'text>>, Slip> {
        let mut names = Vec::new();
        while self.tokens.peek().kind == Kind::Name {
            names.push(self.tokens.advance());
        }
        let Some(first) = names.first() else {
            let found = self.tokens.peek();
            let after = self.tokens.ahead(1);
            let stands_alone = after.is(",") || matches!(after.kind, Kind::Name | Kind::End);
            if found.kind != Kind::End && stands_alone {
                let word = found.text;
                return found.span.slip(format!(
                    "if the input always has `{word}` here, quote it, as in `\"{word}\", x : 0..9`"
                ));
            }
            return self.tokens.expected("a name and its range", "n : 1..100");
        };
        let has_range = self.tokens.peek().is(":") && self.tokens.ahead(1).kind != Kind::End;
        if !has_range {
            let loops = ["for", "while"].contains(&first.text).then_some("repeat");
            if let Some(keyword) = most_like(first.text, ["repeat", "where"].into_iter()).or(loops)
            {
                return first.span.slip(format!("did you mean `{keyword}`?"));
            }
        }
        self.tokens.expect(":", "a b : 1..100")?;
        Ok(names)
    }

    fn shape(&mut self) -> Result<(Shape, Cell), Slip> {
        if self.tokens.take("text") {
            let (text, cell) = self.text()?;
            return Ok((Shape::Text(text), cell));
        }
        if self.tokens.take("list") {
            let length = self.size("a : list n of 1..9")?;
            if self.tokens.take("as") {
                return Ok((Shape::List(length), self.cell_by_position()?));
            }
            self.tokens.expect("of", "a : list n of 1..9")?;
            if self.tokens.take("text") {
                let (text, cell) = self.text()?;
                return Ok((Shape::Texts(length, text), cell));
            }
            return Ok((Shape::List(length), self.cell()?));
        }
        if self.tokens.take("grid") {
            let rows = self.size("g : grid n m of 0..1")?;
            let columns = self.size("g : grid n m of 0..1")?;
            self.tokens.expect("of", "g : grid n m of 0..1")?;
            return Ok((Shape::Grid { rows, columns }, self.cell()?));
        }
        let first = self.tokens.peek();
        let is_word = first.kind == Kind::Name && !self.scope.has(first.text);
        if is_word && matches!(self.tokens.ahead(1).kind, Kind::Name | Kind::Number | Kind::End) {
            return self.tokens.expected("a range, `list`, `grid` or `text`", "a : list n of 1..9");
        }
        let cell = self.cell()?;
        if cell.spelling == Spelling::Letter && !self.scope.is_for_function {
            return first.span.slip(
                "for one letter, write `text 1..1 of \"a-z\"`; for a fixed word, leave out the name",
            );
        }
        Ok((Shape::Single, cell))
    }

    /// `permutation of 1..n` is a list with as many items as the range has numbers.
    fn permutation(&mut self) -> Result<(Shape, Cell), Slip> {
        let example = "p : permutation of 1..n";
        self.tokens.advance();
        self.tokens.expect("of", example)?;
        let (low, high) = self.range()?;
        let range = bounds(low, high, &Spelling::Integer)?;
        let Some(high) = range.high.clone() else {
            return self.tokens.last_span().slip(format!("give the greatest, as in `{example}`"));
        };
        let one = Expression::number(1, range.span());
        let difference = Expression::binary(Operator::Subtract, high, range.low.clone());
        let length = Expression::binary(Operator::Add, difference, one);
        let length = Expression { span: range.span(), ..length };
        Ok((Shape::List(length), Cell { ranges: vec![range], spelling: Spelling::Integer }))
    }

    /// What follows the `as` of a list. The position's name stands for the list's own slot.
    fn cell_by_position(&mut self) -> Result<Cell, Slip> {
        let example = "p : list n-1 as i of 1..i";
        if self.tokens.peek().kind != Kind::Name || self.tokens.peek().is("of") {
            return self.tokens.expected("a name", example);
        }
        let position = self.tokens.advance();
        self.tokens.expect("of", example)?;
        self.scope.declare_hidden(position.text, position.span)?;
        let cell = self.numbers()?;
        self.scope.take_back_last();
        Ok(cell)
    }

    pub fn size(&mut self, example: &str) -> Result<Expression, Slip> {
        let next = self.tokens.peek();
        if next.kind == Kind::End || ["of", ":", ",", "?"].iter().any(|word| next.is(word)) {
            return self.tokens.expected("a count", example);
        }
        self.sum()?.into_integer()
    }

    fn text(&mut self) -> Result<(Text, Cell), Slip> {
        let example = "s : text 1..50 of \"a-z\"";
        let (low, high) = self.range()?;
        let length = bounds(low, high, &Spelling::Integer)?;
        let is_pattern = self.tokens.take("like");
        if !is_pattern {
            self.tokens.expect("of", example)?;
        }
        if self.tokens.peek().kind != Kind::Quoted {
            return self.tokens.expected("a quoted text", example);
        }
        let quoted = self.tokens.advance();
        if !is_pattern {
            let may_have_spaces = quoted.text.contains(' ');
            return Ok((Text { length, pattern: None, may_have_spaces }, letters(quoted)?));
        }
        refuse_pasted_range(quoted)?;
        let pattern = Pattern::new(quoted.text)
            .or_else(|why| quoted.span.slip(format!("this is not a regular expression: {why}")))?;
        let may_have_spaces = pattern.may_have_spaces();
        let printable = vec![Bounds::constant(' ' as i128, '~' as i128, quoted.span)];
        let cell = Cell { ranges: printable, spelling: Spelling::Letter };
        Ok((Text { length, pattern: Some(pattern), may_have_spaces }, cell))
    }

    fn cell(&mut self) -> Result<Cell, Slip> {
        match self.tokens.peek().kind {
            Kind::Quoted if self.tokens.ahead(1).is("|") => self.words(),
            Kind::Quoted => letters(self.tokens.advance()),
            _ => self.numbers(),
        }
    }

    fn words(&mut self) -> Result<Cell, Slip> {
        let start = self.tokens.peek().span;
        let mut words = Vec::new();
        while words.is_empty() || self.tokens.take("|") {
            if self.tokens.peek().kind != Kind::Quoted {
                return self.tokens.expected("a quoted word", "\"pop\" | \"top\"");
            }
            let word = self.tokens.advance();
            let is_alone = words.is_empty() && !self.tokens.peek().is("|");
            if word.text.contains(char::is_whitespace) || (word.text.is_empty() && !is_alone) {
                return word.span.slip("each quote holds one word; write two as `\"go\", \"up\"`");
            }
            words.push(word.text.to_owned());
        }
        let ranges = vec![Bounds::constant(0, words.len() as i128 - 1, start)];
        Ok(Cell { ranges, spelling: Spelling::Word(words) })
    }

    fn numbers(&mut self) -> Result<Cell, Slip> {
        let mut ranges = vec![self.range()?];
        while self.tokens.take("|") {
            ranges.push(self.range()?);
        }
        let places = |end: &Typed| match &end.of_type {
            Type::Literal(text) => text.split_once('.').map(|(_, fraction)| fraction.len()),
            _ => None,
        };
        let ends = ranges.iter().flat_map(|(low, high)| [low].into_iter().chain(high));
        let spelling = match ends.filter_map(places).max() {
            Some(places) => Spelling::Decimal { places: places.min(MOST_PLACES) as u32 },
            None => Spelling::Integer,
        };
        let ranges = ranges.into_iter().map(|(low, high)| bounds(low, high, &spelling));
        Ok(Cell { ranges: ranges.collect::<Result<_, _>>()?, spelling })
    }

    /// One number is a range from itself to itself.
    fn range(&mut self) -> Result<(Typed, Option<Typed>), Slip> {
        let low = self.sum()?;
        if !self.tokens.take("..") {
            return Ok((low.clone(), Some(low)));
        }
        if self.tokens.take("?") {
            return Ok((low, None));
        }
        Ok((low, Some(self.sum()?)))
    }
}

fn bounds(low: Typed, high: Option<Typed>, spelling: &Spelling) -> Result<Bounds, Slip> {
    let low = low.into_cell(spelling)?;
    let high = high.map(|high| high.into_cell(spelling)).transpose()?;
    let bounds = Bounds { low, high };
    if bounds.expressions().all(|end| end.slots().is_empty()) {
        refuse_if_empty(&bounds)?;
    }
    Ok(bounds)
}

fn refuse_if_empty(bounds: &Bounds) -> Result<(), Slip> {
    for end in bounds.expressions() {
        crate::evaluate::integer(end, &[])?;
    }
    match Domain::legal(std::slice::from_ref(bounds), &[]) {
        Ok(_) => Ok(()),
        Err(_) => bounds.span().slip("this range is empty; write the least first, as in `1..10`"),
    }
}

/// A grid has its lines to itself, and nothing can be told apart after a text with spaces, unless
/// each text is a function's string.
fn refuse_if_crowded(line: &[Field], is_for_function: bool) -> Result<(), Slip> {
    let refuse = |span: Span, why: &str| span.slip(format!("{why}; start a new line"));
    for (index, field) in line.iter().enumerate() {
        let has_spaces = !is_for_function && field.text().is_some_and(|text| text.may_have_spaces);
        match field.shape {
            Shape::Grid { .. } if line.len() > 1 => {
                return refuse(field.span, "a grid cannot share its line")
            }
            Shape::Text(_) if has_spaces && index + 1 < line.len() => {
                return refuse(field.span, "a text with spaces takes the rest of its line")
            }
            Shape::Texts(..) if has_spaces => {
                return field.span.slip("the words of a list cannot hold spaces; use `repeat`")
            }
            _ => {}
        }
    }
    Ok(())
}
