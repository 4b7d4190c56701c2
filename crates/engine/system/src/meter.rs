//! Adds up what is seen of a running program, in ways that do not depend on how busy the machine is.
//!
//! Time is CPU time. A program that sleeps uses none, so its idle time is counted too. But waiting
//! for a core, for the disk, or for us to read its output is not the program's choice, and is not
//! idling. Memory is the most that the program and its children hold at one moment.

use std::time::{Duration, Instant};

use anyhow::{ensure, Result};

use crate::job::Usage;

/// How often a program is measured. One that ends sooner is measured only afterwards.
pub const TICK: Duration = Duration::from_millis(10);

/// How often its children are measured too, which may mean reading the whole process table.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(100);

/// A longer gap between two samples means that we were held up too, as when a laptop sleeps.
const LONGEST_GAP: Duration = Duration::from_millis(500);

/// A program that has neither run nor slept for this long is stuck in the system, for instance on
/// a dead network disk. That is an error, and no verdict.
const STALL: Duration = Duration::from_secs(600);

pub struct Meter {
    pub usage: Usage,
    previous: Sample,
    last_progress: Instant,
}

/// One look at the program and all its children.
pub struct Sample {
    pub time: Instant,
    pub cpu: Duration,
    pub bytes: u64,
    /// A system that cannot tell says yes. A program is then idle whenever its CPU time stands still.
    pub is_asleep: bool,
}

impl Meter {
    pub fn start() -> Meter {
        let now = Instant::now();
        let previous = Sample { time: now, cpu: Duration::ZERO, bytes: 0, is_asleep: false };
        Meter { usage: Usage::default(), previous, last_progress: now }
    }

    /// Takes figures that the program has surely reached, such as those of one of its processes.
    pub fn raise_to(&mut self, cpu: Duration, bytes: u64) {
        self.usage.cpu = self.usage.cpu.max(cpu);
        self.usage.peak_bytes = self.usage.peak_bytes.max(bytes);
    }

    pub fn wants_sample(&self) -> bool {
        self.previous.time.elapsed() >= SAMPLE_INTERVAL
    }

    pub fn add(&mut self, mut sample: Sample, has_unread_output: bool) -> Result<()> {
        if has_unread_output {
            sample.is_asleep = false;
        }
        let previous = &self.previous;
        let has_run = sample.cpu != previous.cpu;
        if previous.is_asleep && sample.is_asleep && !has_run {
            self.usage.idle += LONGEST_GAP.min(sample.time - previous.time);
        }
        if has_run || sample.is_asleep || has_unread_output {
            self.last_progress = sample.time;
        }
        ensure!(
            sample.time - self.last_progress < STALL,
            "this machine has stopped running the program"
        );

        // The processes are read one after another, so one sum can count a page that changed hands
        // twice. Only what two sums agree on is believed.
        self.raise_to(sample.cpu, sample.bytes.min(previous.bytes));
        self.previous = sample;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    /// Each sample has its time and its CPU time in milliseconds, and its bytes.
    fn usage_after(samples: &[(u64, u64, u64)]) -> Usage {
        let mut meter = Meter::start();
        let start = Instant::now();
        for &(time, cpu, bytes) in samples {
            let time = start + Duration::from_millis(time);
            let sample = Sample { time, cpu: Duration::from_millis(cpu), bytes, is_asleep: true };
            meter.add(sample, false).unwrap();
        }
        meter.usage
    }

    #[test]
    fn a_program_is_idle_only_while_its_cpu_time_stands_still() {
        let usage = usage_after(&[(100, 10, 0), (200, 11, 0), (300, 11, 0), (400, 90, 0)]);
        assert_eq!((usage.cpu.as_millis(), usage.idle.as_millis()), (90, 100));
    }

    #[test]
    fn an_hour_in_which_the_machine_slept_is_not_the_programs() {
        assert_eq!(usage_after(&[(100, 5, 0), (3_600_000, 5, 0)]).idle, LONGEST_GAP);
    }

    #[test]
    fn one_high_sum_of_memory_is_not_believed() {
        assert_eq!(usage_after(&[(100, 1, 30), (200, 2, 90), (300, 3, 40)]).peak_bytes, 40);
    }
}
