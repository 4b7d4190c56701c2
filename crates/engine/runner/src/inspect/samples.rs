//! Reads a profiler's report, which has another form in each language.

use std::collections::{BTreeSet, HashMap};

use anyhow::{ensure, Result};
use studylog_base::text::{visible, SIZE_LIMIT};
use studylog_base::Limits;
use studylog_system::{Ending, Job, Runner};

use crate::build::COPY_STEM;
use crate::program::Program;

/// The lines of the learner's file that were under way at one moment, the innermost first.
pub type Sample = Vec<usize>;

const LOOKUP_LIMITS: Limits = Limits { seconds: 20.0, megabytes: 1024 };

pub fn read(program: &Program, runner: &mut Runner, report: &str) -> Result<Vec<Sample>> {
    let mut samples = if program.language.is_python() {
        of_python(report)
    } else if program.language.is_c_or_cpp() {
        of_addresses(program, runner, report)?
    } else {
        report.lines().map(|line| line.split(' ').flat_map(str::parse).collect()).collect()
    };
    samples.retain(|lines| !lines.is_empty());
    Ok(samples)
}

/// Each thread has a heading, and then lines such as `  File "a.py", line 3 in solve`.
fn of_python(report: &str) -> Vec<Sample> {
    let own_line = |text: &str| {
        let (_, rest) = text.split_once(&format!("{COPY_STEM}.py\", line "))?;
        rest.split(' ').next()?.parse().ok()
    };
    let is_waiting =
        |stack: &str| stack.lines().nth(1).is_some_and(|it| it.contains("threading.py"));
    let stacks = report.split("(most recent call first").filter(|stack| !is_waiting(stack));
    stacks.map(|stack| stack.lines().filter_map(own_line).collect()).collect()
}

fn of_addresses(program: &Program, runner: &mut Runner, report: &str) -> Result<Vec<Sample>> {
    let addresses = Vec::from_iter(BTreeSet::from_iter(report.split_whitespace()));
    let job = Job {
        command: ["addr2line", "--addresses", "--inlines", "-e", &program.command[0]]
            .map(str::to_owned)
            .into(),
        environment: Vec::new(),
        limits: LOOKUP_LIMITS,
        stack_bytes: None,
        output_limit: SIZE_LIMIT,
    };
    let output = runner.run(&job, &(addresses.join("\n") + "\n"))?;
    ensure!(
        output.exit.ending == Ending::Exited(0),
        "`addr2line` failed: {:.300}",
        visible(&output.stderr)
    );

    // Each address is followed by its place, and then by those of the calls that were inlined there.
    let copy = format!("/{COPY_STEM}.{}:", program.language.extension());
    let own_line = |place: &str| place.split_once(&copy)?.1.split(' ').next()?.parse().ok();
    let printed = visible(&output.stdout);
    let places = printed.split("\n0x").map(|places| places.lines().filter_map(own_line).collect());
    let lines_at: HashMap<&str, Sample> = addresses.into_iter().zip(places).collect();
    let lines_in = |stack: &str| {
        let known = stack.split_whitespace().filter_map(|address| lines_at.get(address));
        known.flatten().copied().filter(|&line| line > 0).collect()
    };
    Ok(report.lines().map(lines_in).collect())
}
