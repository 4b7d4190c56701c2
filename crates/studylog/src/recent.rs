//! What the judge has found lately, which the cache keeps so that no counterexample is forgotten.
//!
//! A problem has a short list of inputs that broke any program. These are tried first, but without
//! their answers, which may have come from a wrong reference. A program has its last outcome whole,
//! for as long as the files that it was judged with stay as they were.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use studylog_base::text::hash_of;
use studylog_base::{Bundle, Case, ProblemId};
use studylog_judge::Suspect;
use studylog_notebook::checksum::identity_of;
use studylog_notebook::edits::Judged;
use studylog_notebook::names::folded;
use studylog_plan::{Options, Plan};
use studylog_runner::cache::{Key, Stamps, RECENT};

use crate::named_files;

const MOST_INPUTS: usize = 8;
/// No further input is loaded once those before it have so many bytes.
const MOST_BYTES: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Counterexample {
    case_name: String,
    /// The input has an entry of its own, under this hash.
    input: u64,
    /// The programs that made it. A case that was given has none.
    generators: Option<String>,
    options: Options,
}

pub struct LastRun {
    pub options: Options,
    pub judged: Judged,
}

/// One run of the judge, from before it starts.
pub struct Run {
    options: Options,
    stamps: Stamps,
}

impl Run {
    pub fn begin(typed: &Options) -> Result<Run> {
        let options = typed.clone().with_whole_paths()?;
        let mut files = named_files::of_options(&options);
        // A folder's own date changes when it gains a case.
        files.extend(options.tests.clone());
        Ok(Run { stamps: Stamps::of(files), options })
    }

    pub fn keep_counterexample(&self, plan: &Plan, judged: &Judged) {
        let Some((case, _)) = &judged.witness else { return };
        let was_given = case.expected.is_some() && case.answered_by.is_none();
        let newest = Counterexample {
            case_name: case.name.clone(),
            input: hash_of(&case.input),
            generators: if was_given { None } else { plan.generators() },
            options: self.options.clone(),
        };
        RECENT.put(input_key(newest.input), &Stamps::default(), &(), case.input.as_bytes());

        let mut list = counterexamples(&plan.id);
        list.retain(|older| older.input != newest.input);
        list.insert(0, newest);
        list.truncate(MOST_INPUTS);
        RECENT.put(list_key(&plan.id), &Stamps::default(), &list, b"");
    }

    pub fn keep_outcome(&self, plan: &Plan, program: &Bundle, judged: &Judged) {
        self.keep_counterexample(plan, judged);
        let facts = (&self.options, judged);
        RECENT.put(run_key(&plan.id, program), &self.stamps, &facts, b"");
    }
}

/// `None` unless this very program was judged, with files that are still as they were.
pub fn last_run(problem: &ProblemId, program: &Bundle) -> Option<LastRun> {
    let (options, judged) = RECENT.get(run_key(problem, program))?.facts;
    Some(LastRun { options, judged })
}

/// The newest input that broke a program, and the options of that run.
pub fn last_counterexample(problem: &ProblemId) -> Option<(String, Options)> {
    let newest = counterexamples(problem).into_iter().next()?;
    Some((input_of(&newest)?, newest.options))
}

/// The inputs to try first, the newest first.
pub fn suspects(plan: &Plan) -> Vec<Suspect> {
    let generators = plan.generators();
    let mut suspects = Vec::new();
    let mut bytes = 0;
    for found in counterexamples(&plan.id) {
        if bytes >= MOST_BYTES {
            break;
        }
        let Some(input) = input_of(&found) else { continue };
        bytes += input.len();
        // With no rules to hold it to, an input may be from a case that has since been corrected.
        let has_same_origin = generators.is_some() && found.generators == generators;
        let may_be_new = plan.has_rules || has_same_origin;
        suspects.push(Suspect { case: Case::new(found.case_name, input, None), may_be_new });
    }
    suspects
}

fn counterexamples(problem: &ProblemId) -> Vec<Counterexample> {
    RECENT.get(list_key(problem)).map(|entry| entry.facts).unwrap_or_default()
}

fn input_of(found: &Counterexample) -> Option<String> {
    String::from_utf8(RECENT.get::<()>(input_key(found.input))?.body).ok()
}

fn input_key(hash: u64) -> Key {
    Key::of(("input", hash))
}

fn list_key(problem: &ProblemId) -> Key {
    Key::of(("counterexamples", folded(&problem.to_string())))
}

fn run_key(problem: &ProblemId, program: &Bundle) -> Key {
    Key::of(("last run", folded(&problem.to_string()), identity_of(program)))
}
