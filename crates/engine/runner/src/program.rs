//! A built program, and what one run of it gave.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, ensure, Result};
use studylog_base::function::json;
use studylog_base::text::{decode, visible, Encoding, SIZE_LIMIT};
use studylog_base::{Language, Limits, Verdict};
use studylog_system::{stack_cap, Ending, Exit, FileUse, Job, Os, Output, Runner, Usage, OS};
use xxhash_rust::xxh3::xxh3_64;

use crate::aliases::Aliases;
use crate::cached_runs::CachedRun;
use crate::fault::Fault;
use crate::function::{self, Printed, Wrapper};
use crate::identity::Identity;
use crate::machine;
use crate::warm::{Warm, LONGEST_WARM_INPUT};

/// How much more than twice the right answer a program may print.
const OUTPUT_SLACK: usize = 1 << 20;
/// In megabytes. A JVM does not start with less.
const SMALLEST_HEAP: u64 = 8;
/// Short inputs share this many hash seeds, because a warm run needs a host that has its seed.
const SEEDS_FOR_SHORT_INPUTS: u32 = 16;

#[derive(Clone, Debug)]
pub struct Program {
    pub language: Language,
    pub limits: Limits,
    /// What the compiler of C or C++ printed, if it gave a warning.
    pub warnings: String,
    pub(crate) command: Vec<String>,
    pub(crate) environment: Vec<(String, String)>,
    pub(crate) aliases: Aliases,
    /// How to read its output, if that is not UTF-8.
    pub(crate) encoding: Option<Encoding>,
    /// `None` if the program could change without our knowing.
    pub(crate) identity: Option<Arc<Identity>>,
    /// Whether it has all the stack that it can need, whatever the machine's limit is.
    pub(crate) has_enough_stack: bool,
    /// The CPU time of a run that is not counted, because even an empty program takes it.
    pub(crate) start_up: Duration,
    /// `None` unless the program is a function.
    pub(crate) wrapper: Option<Wrapper>,
    /// `None` if it always runs fresh.
    pub(crate) warm: Option<Arc<Warm>>,
}

#[derive(Debug)]
pub struct Run {
    /// `None` if the program ended normally.
    pub fault: Option<Fault>,
    /// The program's answer. That of a function is its result.
    pub stdout: Vec<u8>,
    /// What a function has printed, or the end of that if it is long.
    pub debug_output: String,
    /// Only the start and the end are kept of a long text.
    pub stderr: String,
    pub usage: Usage,
    pub files: FileUse,
    /// The usage and the files of a warm run say little of a fresh one's.
    pub is_warm: bool,
}

impl Program {
    /// A program that needs no building: an executable file and its arguments.
    pub fn native(command: Vec<String>, limits: Limits) -> Program {
        Program {
            language: Language::Rust,
            limits,
            warnings: String::new(),
            identity: Some(Arc::default()),
            command,
            environment: Vec::new(),
            aliases: Aliases::default(),
            encoding: None,
            has_enough_stack: false,
            start_up: Duration::ZERO,
            wrapper: None,
            warm: None,
        }
    }

    pub fn with_argument(&self, argument: impl ToString) -> Program {
        let mut program = self.clone();
        program.command.push(argument.to_string());
        program
    }

    pub fn with_variable(&self, name: &str, value: &str) -> Program {
        let mut program = self.clone();
        program.environment.push((name.to_owned(), value.to_owned()));
        program
    }

    /// The same program with `factor` times the time limit.
    pub fn with_time_scaled(&self, factor: f64) -> Program {
        Program { limits: self.limits.with_time_scaled(factor), ..self.clone() }
    }

    /// A Java function as it runs if the site writes each string as a literal, which makes equal ones
    /// one object. It is `None` where that could make no difference.
    pub fn with_literal_strings(&self, input: &str) -> Option<Program> {
        let compares_objects = self.wrapper.as_ref().is_some_and(|it| it.compares_objects);
        (compares_objects && input.contains('"'))
            .then(|| self.with_variable("STUDYLOG_LITERALS", "1"))
    }

    /// Asks the wrapper. A program that crashes as it is loaded is left to fail its first case.
    pub(crate) fn lacks_its_function(&self, runner: &mut Runner) -> Result<bool> {
        let output = runner.run(&self.job("", SIZE_LIMIT, self.heap_megabytes()), "")?;
        Ok(Printed::of(output.stdout).is_unfit())
    }

    /// Whether a `Sanitized` build of C or C++ checks each address. MinGW has no sanitizer for that.
    pub fn checks_addresses(&self) -> bool {
        OS != Os::Windows
    }

    /// Whether this machine allows it less stack than a judge would, as after `ulimit -s`.
    pub fn is_short_of_stack(&self) -> bool {
        !self.has_enough_stack && machine::caps_stack_below(self.limits)
    }

    /// If every right output is about as long as `expected`, one that is far longer gets OLE.
    pub fn run(&self, runner: &mut Runner, input: &str, expected: Option<&str>) -> Result<Run> {
        let run = self.as_run(self.output_on(runner, input, expected)?, input)?;
        self.compare_with_warm_run(input, &run);
        Ok(run)
    }

    fn output_on(
        &self,
        runner: &mut Runner,
        input: &str,
        expected: Option<&str>,
    ) -> Result<Output> {
        let stdin = match &self.wrapper {
            Some(wrapper) => wrapper.input(input, expected),
            None => input.into(),
        };
        let mut run_with_heap =
            |heap| runner.run(&self.job_under_test(input, expected, heap), &stdin);
        let output = run_with_heap(self.heap_megabytes())?;
        if output.exit.ending == Ending::OutOfMemory {
            // A runtime leaves its garbage lying until its heap is full. With a smaller heap it
            // collects sooner, which shows whether the program needs that memory.
            for heap in self.smaller_heaps() {
                let again = run_with_heap(Some(heap))?;
                match again.exit.ending {
                    Ending::Exited(0) => return Ok(again),
                    Ending::OutOfMemory => {}
                    _ => break,
                }
            }
        }
        Ok(output)
    }

    /// For a helper, such as a reference: a slow run is kept in the cache, and not repeated.
    pub fn run_cached(&self, runner: &mut Runner, input: &str) -> Result<Run> {
        ensure!(
            !self.wrapper.as_ref().is_some_and(|wrapper| wrapper.needs_answer),
            "an array in C has no length, so a function that returns one cannot give answers"
        );
        let job = self.job_of_helper(input);
        let cached = CachedRun::of(self, &job, input);
        let output = match cached.get() {
            Some(output) => output,
            None => {
                let output = runner.run(&job, input)?;
                cached.put(&output);
                output
            }
        };
        let mut run = self.as_run(output, input)?;
        self.compare_with_warm_run(input, &run);
        if run.fault.is_none() {
            run.fault = self.fault_as_helper(&run);
        }
        Ok(run)
    }

    /// Why a run that has ended normally must still not be believed.
    pub(crate) fn fault_as_helper(&self, run: &Run) -> Option<Fault> {
        if let Some(fault) = Fault::of_dead_thread(&run.stderr) {
            return Some(fault);
        }
        self.wrapper.as_ref()?;
        let result = visible(&run.stdout);
        if json::parse(&result).is_ok_and(|value| !value.is_null()) {
            return None;
        }
        Some(Fault::despite_status_0(format!("returned {result:.100}")))
    }

    pub(crate) fn job_under_test(
        &self,
        input: &str,
        expected: Option<&str>,
        heap: Option<u64>,
    ) -> Job {
        let output_limit = match (expected, &self.wrapper) {
            (Some(answer), None) => 2 * answer.len() + OUTPUT_SLACK,
            _ => SIZE_LIMIT,
        };
        let mut job = self.job(input, output_limit, heap);
        if self.language.is_python() {
            job.environment.insert(0, hash_seed_for(input));
        }
        job
    }

    pub(crate) fn job_of_helper(&self, input: &str) -> Job {
        // A reference is most often a program that the site has accepted, however it passes strings.
        let with_literals = self.with_literal_strings(input);
        with_literals.as_ref().unwrap_or(self).job(input, SIZE_LIMIT, self.heap_megabytes())
    }

    /// The heap of a runtime that collects garbage, which is all that the runtime itself leaves.
    pub(crate) fn heap_megabytes(&self) -> Option<u64> {
        let has_heap = matches!(self.language, Language::Java | Language::JavaScript);
        let megabytes = self.limits.megabytes.saturating_sub(Limits::RUNTIME_MEGABYTES);
        has_heap.then_some(megabytes.max(SMALLEST_HEAP))
    }

    /// The heaps to try after the usual one, the largest first.
    fn smaller_heaps(&self) -> Vec<u64> {
        let Some(usual) = self.heap_megabytes() else { return Vec::new() };
        let mut heaps = vec![usual.saturating_sub(16), usual.saturating_sub(32), usual / 2];
        heaps.retain(|&heap| heap >= SMALLEST_HEAP);
        heaps.sort_by(|one, other| other.cmp(one));
        heaps.dedup();
        heaps
    }

    fn job(&self, input: &str, output_limit: usize, heap_megabytes: Option<u64>) -> Job {
        let mut command = self.command.clone();
        match (self.language, heap_megabytes) {
            (Language::Java, Some(heap)) => command.insert(1, format!("-Xmx{heap}m")),
            (_, Some(heap)) => command.insert(1, format!("--max-old-space-size={heap}")),
            (_, None) => {}
        }
        // Node.js gives each of its threads a stack as large as the limit, and hangs if that much
        // cannot be mapped. With no limit they get small ones, and it bounds its main stack itself.
        let mut stack_bytes = Some(self.limits.megabytes << 20);
        if self.language == Language::JavaScript && stack_cap().is_none() {
            stack_bytes = None;
        } else if self.language.is_c_or_cpp() && self.wrapper.is_some() {
            stack_bytes = Some(function::stack_megabytes(self.limits.megabytes) << 20);
        }
        let environment = self.environment.clone();
        let mut seconds = self.limits.seconds + self.start_up.as_secs_f64();
        if self.wrapper.is_some() {
            seconds += Wrapper::most_passing_time(input).as_secs_f64();
        }
        Job {
            command,
            environment,
            limits: Limits { seconds, ..self.limits },
            stack_bytes,
            output_limit,
        }
    }

    pub(crate) fn as_run(&self, mut output: Output, input: &str) -> Result<Run> {
        output.exit.usage.cpu = output.exit.usage.cpu.saturating_sub(self.start_up);
        let Some(wrapper) = &self.wrapper else { return self.as_plain_run(output) };

        let printed = Printed::of(std::mem::take(&mut output.stdout));
        wrapper.ensure_called(&printed, input)?;
        let Exit { ending, usage, .. } = &mut output.exit;
        if let Some((passing_time, _)) = printed.returned() {
            usage.cpu = usage.cpu.saturating_sub(passing_time);
            if usage.is_over_time(self.limits) {
                *ending = Ending::OutOfTime;
            }
        }
        // A JVM that cannot start is found out by what it prints.
        output.stdout = printed.debug_output.clone().into();
        let mut run = self.as_plain_run(output)?;
        match printed.returned() {
            Some((_, result)) => run.stdout = self.as_utf8(result.to_vec()),
            None => {
                run.stdout.clear();
                run.fault.get_or_insert(Fault::despite_status_0("ended without returning".into()));
            }
        }
        if let Some(fault) = &mut run.fault {
            Wrapper::excuse_debug_output(fault, input);
        }
        Ok(Run { debug_output: printed.debug_output, ..run })
    }

    fn as_plain_run(&self, output: Output) -> Result<Run> {
        let stderr = self.aliases.apply(&visible(&output.stderr));
        let fault = Fault::of(self, &output.exit, &stderr);
        if fault.as_ref().is_some_and(|fault| fault.verdict == Verdict::RuntimeError) {
            // A JVM that cannot start says so on standard output.
            let start = visible(&output.stdout[..output.stdout.len().min(1000)]);
            if let Some(line) = machine::trouble_in_run(&stderr).or(machine::trouble_in_run(&start))
            {
                bail!("this machine could not run the program: {line:.300}");
            }
        }
        let stdout = self.as_utf8(output.stdout);
        let Exit { usage, files, .. } = output.exit;
        Ok(Run { fault, stdout, debug_output: String::new(), stderr, usage, files, is_warm: false })
    }

    /// Output is left as it is, unless it is in the encoding that the user has named.
    fn as_utf8(&self, output: Vec<u8>) -> Vec<u8> {
        if self.encoding.is_none() || str::from_utf8(&output).is_ok() {
            return output;
        }
        let converted = decode(&output, self.encoding).map(|text| text.as_bytes().to_vec());
        converted.unwrap_or(output)
    }
}

/// At a judge, Python orders a set of strings anew in each run. Here the order changes from input to
/// input, so a program that depends on it is caught, and its witness fails again every time.
fn hash_seed_for(input: &str) -> (String, String) {
    let mut seed = xxh3_64(input.as_bytes()) as u32;
    if input.len() <= LONGEST_WARM_INPUT {
        seed %= SEEDS_FOR_SHORT_INPUTS;
    }
    ("PYTHONHASHSEED".to_owned(), seed.to_string())
}

impl Run {
    /// What a helper printed, such as a reference. Any fault of its own is an error.
    pub fn into_text(self) -> Result<String> {
        if let Some(fault) = self.fault {
            let message = format!("it {}\n{:.2000}", fault.description, self.stderr);
            bail!("{}", message.trim_end());
        }
        let text = decode(&self.stdout, None);
        Ok(text.map_err(|error| error.context("in its output"))?.into_owned())
    }
}
