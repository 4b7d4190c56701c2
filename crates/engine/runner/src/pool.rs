//! A runner for each core, and the scratch folder that they share.
//!
//! Work is spread over the cores, but its results come back as if the items had been run one by
//! one, in order. So nothing that the judge reports depends on which core was quicker.

use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use studylog_system::signals::{ensure_not_interrupted, hold_signals, was_interrupted};
use studylog_system::{Runner, SCRATCH_PREFIX};
use tempfile::TempDir;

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
        let bar = ProgressBar::new(0).with_finish(ProgressFinish::AndClear);
        Ok(Pool { runners, scratch, bar })
    }

    /// A folder that goes when the pool does.
    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// Starts a stage of about `length` runs on the progress bar.
    pub fn stage(&self, name: &'static str, length: usize) {
        self.bar.set_length(length as u64);
        self.show(name, "{msg:>12} [{bar:30}] {pos}/{len}");
    }

    /// Starts a stage whose length is not known, and which counts the calls of [`Pool::advance`].
    pub fn endless_stage(&self, name: &'static str) {
        self.show(name, "{msg:>12} {pos}");
    }

    pub fn advance(&self) {
        self.bar.inc(1);
    }

    fn show(&self, name: &'static str, template: &str) {
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        self.bar.set_style(style.progress_chars("=> "));
        self.bar.set_message(name);
        self.bar.set_position(0);
    }

    /// For printing in the middle of the work.
    pub fn without_progress_bar(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }

    /// One runner, while the others rest.
    pub fn alone(&self) -> MutexGuard<'_, Runner> {
        locked(&self.runners[0])
    }

    /// Runs `work` for every item, and returns the results in order.
    pub fn map<I, T: Send>(
        &self,
        items: impl Iterator<Item = I> + Send,
        work: impl Fn(&mut Runner, I) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        self.map_until(items, work, |_| false)
    }

    /// Like [`Pool::map`], but the results end with the first for which `is_last` holds.
    pub fn map_until<I, T: Send>(
        &self,
        items: impl Iterator<Item = I> + Send,
        work: impl Fn(&mut Runner, I) -> Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        let ends_it = |result: &Result<T>| result.as_ref().map_or(true, &is_last);
        let items = Mutex::new(items.fuse().enumerate());
        let results = Mutex::new(Vec::new());
        let has_ended = AtomicBool::new(false);
        let take_items = |runner: &mut Runner| {
            while !has_ended.load(Ordering::Relaxed) && !was_interrupted() {
                let Some((index, item)) = locked(&items).next() else { break };
                let result = work(runner, item);
                has_ended.fetch_or(ends_it(&result), Ordering::Relaxed);
                locked(&results).push((index, result));
                self.advance();
            }
        };
        std::thread::scope(|scope| {
            for runner in &self.runners {
                scope.spawn(|| take_items(&mut locked(runner)));
            }
        });
        ensure_not_interrupted()?;

        let mut results = std::mem::take(&mut *locked(&results));
        results.sort_by_key(|&(index, _)| index);
        // Other cores may have started later items before they heard of the end.
        if let Some(last) = results.iter().position(|(_, result)| ends_it(result)) {
            results.truncate(last + 1);
        }
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// A worker that panics ends the whole run, so a poisoned lock needs no handling of its own.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
