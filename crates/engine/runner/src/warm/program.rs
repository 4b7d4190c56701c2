//! What a [`Program`] offers for warm runs.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use studylog_system::{Output, Runner};
use xxhash_rust::xxh3::xxh3_64;

use super::{Recipe, Warm, LONGEST_WARM_INPUT};
use crate::cached_runs::CachedRun;
use crate::program::{Program, Run};

impl Program {
    /// `command` starts a process that calls [`serve_as_host`](super::serve_as_host).
    pub fn with_host(self, command: Vec<String>) -> Program {
        let warm = Warm::new(Recipe::BuiltIn(command), self.command.clone(), self.limits);
        Program { warm: Some(Arc::new(warm)), ..self }
    }

    /// Whether it has a host, and has so far done well there.
    pub fn can_run_warm(&self) -> bool {
        self.warm.as_ref().is_some_and(|warm| warm.audit().allows_warm_runs())
    }

    /// Whether it has turned out to differ when warm, after some of its warm runs were given out.
    pub fn has_misled_when_warm(&self) -> bool {
        self.warm.as_ref().is_some_and(|warm| warm.audit().has_misled())
    }

    /// Like [`Program::run`], which the caller turns to if this gives `None`.
    pub fn run_warm(
        &self,
        runner: &mut Runner,
        input: &str,
        expected: Option<&str>,
    ) -> Option<Run> {
        let warm = self.host_for(input)?;
        let job = self.job_under_test(input, expected, self.heap_megabytes());
        let output = warm.run(runner, &job, &self.command, input);
        self.audited(warm, output, input)
    }

    /// Like [`Program::run_cached`], which the caller turns to if this gives `None`.
    pub fn run_warm_cached(&self, runner: &mut Runner, input: &str) -> Option<Run> {
        let warm = self.host_for(input)?;
        let job = self.job_of_helper(input);
        let cached = CachedRun::of(self, &job, input);
        if cached.get().is_some() {
            return None;
        }
        let cached = cached.warm();
        let mut output = cached.get();
        if output.is_none() {
            output = warm.run(runner, &job, &self.command, input);
            if let Some(output) = &output {
                cached.put(output);
            }
        }
        let run = self.audited(warm, output, input)?;
        self.fault_as_helper(&run).is_none().then_some(run)
    }

    fn host_for(&self, input: &str) -> Option<&Warm> {
        if input.len() > LONGEST_WARM_INPUT || !self.can_run_warm() {
            return None;
        }
        self.warm.as_deref()
    }

    fn audited(&self, warm: &Warm, output: Option<Output>, input: &str) -> Option<Run> {
        let key = self.key_of_run(input);
        let run = output.and_then(|output| self.as_run(output, input).ok());
        let Some(run) = run.filter(|run| run.fault.is_none()) else {
            warm.audit().note_warm_failure(key);
            return None;
        };
        if warm.audit().note_warm_output(key, xxh3_64(&run.stdout), run.usage.cpu) {
            return None;
        }
        Some(Run { is_warm: true, ..run })
    }

    pub(crate) fn compare_with_warm_run(&self, input: &str, fresh: &Run) {
        let Some(warm) = self.host_for(input) else { return };
        let output = fresh.fault.is_none().then(|| xxh3_64(&fresh.stdout));
        warm.audit().note_fresh_run(self.key_of_run(input), output);
    }

    fn key_of_run(&self, input: &str) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.command, &self.environment, input).hash(&mut hasher);
        hasher.finish()
    }
}
