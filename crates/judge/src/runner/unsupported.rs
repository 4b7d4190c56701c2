//! Off Unix there are no process groups or resource limits to build a runner on.

use std::path::Path;

use anyhow::{bail, Result};

use super::{Job, Output};

pub enum Runner {}

impl Runner {
    pub fn start(_scratch: &Path, _number: usize) -> Result<Runner> {
        bail!("running programs needs a Unix system; on Windows, use WSL")
    }

    pub fn run(&mut self, _job: &Job, _input: &str) -> Result<Output> {
        match *self {}
    }
}

pub fn serve_if_asked() {}
