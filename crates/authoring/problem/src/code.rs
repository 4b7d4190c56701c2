//! A problem's solutions, attempts and generators.
//!
//! Each problem has its own input type, which keeps its code plain. [`AnyCode`] hides that type
//! behind text, so that all problems fit in one list.

use std::any::type_name;
use std::borrow::Borrow;
use std::fmt::Display;

use anyhow::{Context, Result};
use studylog_kit::{parse, Input, InputError};

use crate::attempt::{Attempt, AttemptInfo, Outcome, Run};
use crate::shrink::Candidates;
use crate::suite::Suite;

type Smaller<I> = dyn Fn(&I) -> Candidates<I> + Send + Sync;

/// The Rust side of a problem whose input is an `I`. Every part is optional.
///
/// `I`'s `Display` must print the canonical input: single spaces and a final newline.
pub struct Code<I> {
    solutions: Vec<(SolutionInfo, Run<I>)>,
    attempts: Vec<Attempt<I>>,
    suite: Option<fn(&mut Suite<I>)>,
    smaller: Box<Smaller<I>>,
}

impl<I: Input + Display + 'static> Code<I> {
    #[allow(clippy::new_without_default)] // One way to start keeps every problem alike.
    pub fn new() -> Self {
        Code {
            solutions: Vec::new(),
            attempts: Vec::new(),
            suite: None,
            smaller: Box::new(|_| Box::new(std::iter::from_fn(|| None))),
        }
    }

    /// Adds a solution, which must be a named function so that `export` can find its source.
    /// The one called `fast`, or else the first, is the reference.
    pub fn solution<B, A, F>(mut self, name: &'static str, solve: F) -> Self
    where
        I: Borrow<B>,
        B: ?Sized,
        A: Display,
        F: Fn(&B) -> A + Send + Sync + 'static,
    {
        let info = SolutionInfo { name, function: type_name::<F>(), input: type_name::<I>() };
        self.solutions.push((info, Run::to_end(move |input: &I| solve(input.borrow()))));
        self
    }

    pub fn attempts(mut self, attempts: Vec<Attempt<I>>) -> Self {
        self.attempts.extend(attempts);
        self
    }

    /// Sets the function that adds the named and the generated cases.
    pub fn suite(self, suite: fn(&mut Suite<I>)) -> Self {
        Code { suite: Some(suite), ..self }
    }

    /// Sets the function that proposes smaller versions of a failing input.
    pub fn smaller<B: ?Sized + 'static>(self, smaller: fn(&B) -> Candidates<I>) -> Self
    where
        I: Borrow<B>,
    {
        Code { smaller: Box::new(move |input| smaller(input.borrow())), ..self }
    }
}

/// A solution's name, and the Rust paths of its function and its input type.
#[derive(Clone, Copy, Debug)]
pub struct SolutionInfo {
    pub name: &'static str,
    pub function: &'static str,
    pub input: &'static str,
}

/// A [`Code`] with its input type hidden: text goes in and text comes out.
pub trait AnyCode: Send + Sync {
    fn solutions(&self) -> Vec<SolutionInfo>;

    fn attempts(&self) -> Vec<AttemptInfo>;

    /// The solution that answers by default: `fast`, or else the first.
    fn reference(&self) -> Option<SolutionInfo> {
        let solutions = self.solutions();
        solutions.iter().find(|it| it.name == "fast").or(solutions.first()).copied()
    }

    /// Validates an input and prints it in canonical form.
    fn canonical(&self, text: &str) -> Result<String, InputError>;

    /// Runs the solution or attempt called `name`.
    fn run(&self, name: &str, text: &str) -> Result<Outcome>;

    fn has_suite(&self) -> bool;

    /// The named, then the generated inputs, each with its name.
    fn generated(&self, seed: u64) -> Vec<(String, String)>;

    /// Hands `visit` the smaller versions of an input from number `skip` on, not yet validated.
    fn smaller(&self, text: &str, skip: usize, visit: &mut dyn FnMut(Candidates<String>));
}

impl<I: Input + Display + 'static> AnyCode for Code<I> {
    fn solutions(&self) -> Vec<SolutionInfo> {
        self.solutions.iter().map(|(info, _)| *info).collect()
    }

    fn attempts(&self) -> Vec<AttemptInfo> {
        let info = |&Attempt { name, origin, verdict, witness, cause, ref run }: &Attempt<I>| {
            AttemptInfo { name, origin, verdict, witness, contrast: run.contrast, cause }
        };
        self.attempts.iter().map(info).collect()
    }

    fn canonical(&self, text: &str) -> Result<String, InputError> {
        Ok(parse::<I>(text)?.to_string())
    }

    fn run(&self, name: &str, text: &str) -> Result<Outcome> {
        let solutions = self.solutions.iter().map(|(info, run)| (info.name, run));
        let mut runs = solutions.chain(self.attempts.iter().map(|it| (it.name, &it.run)));
        let (_, run) = runs.find(|&(known, _)| known == name).context("no such solution")?;
        Ok(run.on(&parse(text)?))
    }

    fn has_suite(&self) -> bool {
        self.suite.is_some()
    }

    fn generated(&self, seed: u64) -> Vec<(String, String)> {
        let Some(suite) = self.suite else { return Vec::new() };
        let cases = Suite::collect(seed, suite).into_iter();
        cases.map(|(name, input)| (name, input.to_string())).collect()
    }

    fn smaller(&self, text: &str, skip: usize, visit: &mut dyn FnMut(Candidates<String>)) {
        if let Ok(input) = parse::<I>(text) {
            visit(Box::new((self.smaller)(&input).skip(skip).map(|input| input.to_string())));
        }
    }
}
