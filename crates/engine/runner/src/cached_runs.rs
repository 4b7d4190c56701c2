//! Keeps what a trusted program printed for an input, so that it is not asked twice.
//!
//! The time that it took is kept too. The judge's budgets count that time, so a run that is served
//! from the cache tries the same cases as one that is not.

use std::time::Duration;

use studylog_base::text::visible;
use studylog_system::{Ending, Job, Output};

use crate::cache::{Entry, Key, Stamps, ANSWERS};
use crate::fault::has_dead_thread;
use crate::identity::Identity;
use crate::program::Program;

/// A quicker run, on a shorter input, costs little more than a file would.
const WORTHWHILE_TIME: Duration = Duration::from_millis(10);
const WORTHWHILE_BYTES: usize = 64 << 10;

/// The place in the cache for one run of a program. It is made before the run.
pub struct CachedRun<'a> {
    /// `None` for a program whose runs cannot be kept.
    identity: Option<&'a Identity>,
    job: &'a Job,
    input: &'a str,
    is_warm: bool,
    key_before: Option<Key>,
    named_files: Stamps,
}

impl<'a> CachedRun<'a> {
    pub fn of(program: &'a Program, job: &'a Job, input: &'a str) -> CachedRun<'a> {
        let identity = program.identity.as_deref();
        let named_files = Stamps::of(identity.iter().flat_map(|identity| &identity.named_files));
        let key_before = identity.and_then(|identity| identity.key_of(job, input));
        CachedRun { identity, job, input, is_warm: false, key_before, named_files }
    }

    /// A warm run has a place of its own, so that it is never taken for a fresh one.
    pub fn warm(self) -> CachedRun<'a> {
        CachedRun { is_warm: true, ..self }
    }

    fn key(&self) -> Option<Key> {
        Some(Key::of((self.key_before?, self.is_warm)))
    }

    pub fn get(&self) -> Option<Output> {
        let Entry { facts: exit, body: stdout, .. } = ANSWERS.get(self.key()?)?;
        Some(Output { exit, stdout, stderr: Vec::new() })
    }

    pub fn put(self, output: &Output) {
        if !is_worth_keeping(output, self.input) {
            return;
        }
        let (Some(identity), Some(key)) = (self.identity, self.key()) else { return };
        // Any other name is a folder's, or a part from which the program makes up a path.
        let names_only_files = identity.named_files.iter().all(|path| path.is_file());
        let is_unchanged = identity.key_of(self.job, self.input) == self.key_before;
        if names_only_files && is_unchanged {
            // A file that has changed meanwhile is one that the program writes, such as a log.
            ANSWERS.put(key, &self.named_files.without_the_changed(), &output.exit, &output.stdout);
        }
    }
}

fn is_worth_keeping(Output { exit, stderr, .. }: &Output, input: &str) -> bool {
    match exit.ending {
        // Standard error is not kept, and nothing else would show this crash.
        _ if has_dead_thread(&visible(stderr)) => false,
        Ending::Exited(0) => {
            exit.usage.time() >= WORTHWHILE_TIME || input.len() >= WORTHWHILE_BYTES
        }
        // A brute force would spend its whole limit on this input at every save.
        Ending::OutOfTime => true,
        _ => false,
    }
}
