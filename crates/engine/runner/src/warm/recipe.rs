//! The command that starts a program's host, for each language that has one.

use anyhow::Result;
use studylog_base::text::words_in_code;
use studylog_base::{Language, Limits};
use studylog_system::{Os, Runner, OS};

use crate::build::{java_tool, script};
use crate::companions::with_companions;
use crate::source::Source;

const PYTHON_HOST: &str = include_str!("../../tools/host.py");
const JAVASCRIPT_HOST: &str = include_str!("../../tools/host.cjs");
const JAVA_HOST: &str = include_str!("../../tools/Host.java");

/// With one of these words, a Python program may start a process that outlives its run.
const STARTS_PROCESSES: [&str; 9] = [
    "subprocess",
    "multiprocessing",
    "concurrent",
    "fork",
    "system",
    "popen",
    "spawn",
    "ctypes",
    "signal",
];

/// Python's host imports each of these that the program names. None changes what another does.
const COMMON_MODULES: &str = "array bisect collections copy dataclasses datetime decimal fractions \
    functools heapq itertools json math operator queue random re statistics string threading typing";
/// The wrapper imports these for every function that is written as on LeetCode.
const LEETCODE_MODULES: &str =
    "bisect collections copy functools heapq itertools math operator random re string typing";

#[derive(Debug)]
pub enum Recipe {
    Python {
        modules: Vec<&'static str>,
        may_use_a_set: bool,
    },
    Java,
    JavaScript,
    /// The command is given whole.
    BuiltIn(Vec<String>),
}

impl Recipe {
    /// `None` if the program starts quickly as it is, or is not fit for a host.
    pub fn of(source: &Source) -> Option<Recipe> {
        match source.language {
            // Python's host forks, which Windows cannot.
            Language::Python | Language::PyPy if OS == Os::Windows => None,
            Language::Python | Language::PyPy => Recipe::of_python(source),
            Language::Java => Some(Recipe::Java),
            Language::JavaScript => Some(Recipe::JavaScript),
            Language::C(_) | Language::Cpp(_) | Language::Rust => None,
        }
    }

    fn of_python(source: &Source) -> Option<Recipe> {
        let files = with_companions(source).ok()?;
        let code = Vec::from_iter(files.iter().map(Source::code)).join("\n");
        if STARTS_PROCESSES.iter().any(|word| code.contains(word)) {
            return None;
        }
        let mut words = Vec::from_iter(words_in_code(&code));
        if source.is_leetcode_style() {
            words.extend(LEETCODE_MODULES.split(' '));
        }
        let modules = COMMON_MODULES.split(' ').filter(|name| words.contains(name)).collect();
        Some(Recipe::Python { modules, may_use_a_set: files.iter().any(Source::may_use_a_set) })
    }

    /// A host has one hash seed for all its runs, so a program that may notice needs one for each seed.
    pub fn ignores_hash_seed(&self) -> bool {
        matches!(self, Recipe::Python { may_use_a_set: false, .. })
    }

    /// `command` is that of a fresh run.
    pub fn command(
        &self,
        runner: &mut Runner,
        command: &[String],
        limits: Limits,
    ) -> Result<Vec<String>> {
        // With a part of the usual heap and stack, a run that comes near its memory limit fails here.
        let megabytes = limits.megabytes.saturating_sub(Limits::RUNTIME_MEGABYTES) / 4;
        let runtime = command[0].clone();
        Ok(match self {
            Recipe::Python { modules, .. } => {
                let host = script(runner, "host.py", PYTHON_HOST)?;
                [&[runtime, host, modules.join(" ")], &command[1..]].concat()
            }
            Recipe::JavaScript => {
                let host = script(runner, "host.cjs", JAVASCRIPT_HOST)?;
                let heap = format!("--max-old-space-size={megabytes}");
                let mut words = vec![runtime, heap, "--max-semi-space-size=2".to_owned(), host];
                words
                    .extend(command[1..].iter().skip_while(|word| word.starts_with("--")).cloned());
                words
            }
            Recipe::Java => {
                let mut words = command.to_vec();
                let flag = words.iter().position(|word| word == "-cp").unwrap_or_default();
                let ours = [
                    format!("-Xmx{megabytes}m"),
                    format!("-Xss{}m", megabytes.clamp(1, 16)),
                    // No class lives long enough to repay the slower compiler.
                    "-XX:TieredStopAtLevel=1".to_owned(),
                    "-cp".to_owned(),
                    java_tool(runner, "Host", JAVA_HOST)?,
                    "Host".to_owned(),
                ];
                words.splice(flag..=flag, ours);
                words
            }
            Recipe::BuiltIn(words) => words.clone(),
        })
    }
}
