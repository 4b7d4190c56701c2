//! A runner for each core, and the scratch folder that they share.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{ensure, Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tempfile::TempDir;

use crate::interrupt::{hold_signals, was_interrupted};
use crate::runner::Runner;

pub const SCRATCH_PREFIX: &str = "studylog-scratch-";

pub struct Pool {
    // Dropped in this order: no program is still writing when the folder is removed.
    runners: Vec<Mutex<Runner>>,
    scratch: TempDir,
    /// It draws itself only on a terminal.
    bar: ProgressBar,
}

impl Pool {
    pub fn start() -> Result<Pool> {
        hold_signals()?;
        let scratch =
            TempDir::with_prefix(SCRATCH_PREFIX).context("cannot make a scratch folder")?;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let start = |number| Runner::start(scratch.path(), number).map(Mutex::new);
        let runners = (0..cores).map(start).collect::<Result<_>>()?;
        let style = ProgressStyle::with_template("{msg:>12} [{bar:30}] {pos}/{len}")?;
        let bar = ProgressBar::new(0).with_style(style.progress_chars("=> "));
        Ok(Pool { runners, scratch, bar: bar.with_finish(ProgressFinish::AndClear) })
    }

    /// A new folder that goes when the pool does.
    pub(crate) fn folder(&self) -> Result<PathBuf> {
        Ok(TempDir::with_prefix_in("build-", &self.scratch)?.keep())
    }

    /// Starts a stage of about `length` runs on the progress bar.
    pub(crate) fn stage(&self, name: &'static str, length: usize) {
        self.bar.set_position(0);
        self.bar.set_length(length as u64);
        self.bar.set_message(name);
    }

    /// One runner, while the others rest.
    pub fn alone(&self) -> MutexGuard<'_, Runner> {
        locked(&self.runners[0])
    }

    /// Tests items on all cores until one gives something, and returns the earliest that does,
    /// with its index. So the result does not depend on which core was quicker.
    pub(crate) fn first<I, T: Send>(
        &self,
        items: impl Iterator<Item = I> + Send,
        test: impl Fn(&mut Runner, I) -> Result<Option<T>> + Sync,
    ) -> Result<Option<(usize, T)>> {
        let (items, is_found) = (Mutex::new(items.fuse().enumerate()), AtomicBool::new(false));
        let found = Mutex::new(Vec::new());
        let work = |runner: &mut Runner| {
            while !is_found.load(Ordering::Relaxed) && !was_interrupted() {
                let Some((index, item)) = locked(&items).next() else { break };
                if let Some(result) = test(runner, item).transpose() {
                    is_found.store(true, Ordering::Relaxed);
                    locked(&found).push((index, result));
                }
                self.bar.inc(1);
            }
        };
        std::thread::scope(|scope| {
            for runner in &self.runners {
                scope.spawn(|| work(&mut locked(runner)));
            }
        });
        ensure!(!was_interrupted(), "interrupted");
        let earliest = locked(&found).drain(..).min_by_key(|&(index, _)| index);
        earliest.map(|(index, result)| Ok((index, result?))).transpose()
    }

    /// Runs `work` for every item on all cores, and returns the results in order.
    pub(crate) fn map<I, T: Send>(
        &self,
        items: impl Iterator<Item = I> + Send,
        work: impl Fn(&mut Runner, I) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let results = Mutex::new(Vec::new());
        self.first(items.enumerate(), |runner, (index, item)| {
            let result = work(runner, item)?;
            locked(&results).push((index, result));
            Ok(None::<()>)
        })?;
        let mut results = std::mem::take(&mut *locked(&results));
        results.sort_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}

/// A worker that panics ends the whole run, so a poisoned lock needs no handling of its own.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
