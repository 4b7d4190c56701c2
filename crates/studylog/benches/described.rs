//! What judging from a description costs: its time beside its crate's suite's, and the judge's
//! own memory on two problems with large inputs. The memory is read from Linux's `/proc`. Every
//! run starts with an empty cache.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use tempfile::TempDir;

const STUDYLOG: &str = env!("CARGO_BIN_EXE_studylog");
const ROUNDS: usize = 5;
const RIGHT: &str = "programs/right/2206/bfs.cpp";

fn main() -> Result<()> {
    std::env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests"))?;
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, Command::new(STUDYLOG).args(["describe", "2206"]).output()?.stdout)?;
    let description = &*file.path().to_string_lossy();

    let ways = [
        ("its crate's suite", vec!["2206", RIGHT]),
        ("its description", vec!["2206", RIGHT, "--input", description]),
        (
            "its description and a reference in C++",
            vec!["described", RIGHT, "--input", description, "--reference", RIGHT],
        ),
    ];
    let mut times = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        for ((_, arguments), times) in ways.iter().zip(&mut times) {
            let cache = TempDir::new()?;
            let start = Instant::now();
            ensure!(judge(arguments, &cache).status()?.success(), "{arguments:?} is not accepted");
            times.push(start.elapsed());
        }
    }
    for ((name, _), mut times) in ways.iter().zip(times) {
        times.sort();
        println!("2206 from {name}: {:.1?}", times[ROUNDS / 2]);
    }

    for number in ["1753", "2805"] {
        let right = format!("blind/{number}/right.cpp");
        let cache = TempDir::new()?;
        let kilobytes =
            peak_kilobytes(&mut judge(&[number, &right, "--reference", &right], &cache))?;
        println!("{number}: the judge holds at most {} MB", kilobytes >> 10);
    }
    Ok(())
}

fn judge(arguments: &[&str], cache: &TempDir) -> Command {
    let mut command = Command::new(STUDYLOG);
    command.arg("judge").args(arguments).stdout(Stdio::null()).stderr(Stdio::null());
    command.env("XDG_CACHE_HOME", cache.path());
    command
}

/// The peaks of the judge and of its runners, added up. Compilers and programs are left out.
fn peak_kilobytes(judge: &mut Command) -> Result<u64> {
    let mut child = judge.spawn()?;
    let mut peak = 0;
    while child.try_wait()?.is_none() {
        let processes = fs::read_dir("/proc")?.flatten().map(|entry| entry.path());
        peak = peak.max(processes.filter_map(|process| peak_if_ours(&process)).sum());
        std::thread::sleep(Duration::from_millis(5));
    }
    ensure!(child.wait()?.success(), "{judge:?} is not accepted");
    Ok(peak)
}

fn peak_if_ours(process: &Path) -> Option<u64> {
    fs::read_link(process.join("exe")).ok().filter(|it| it == Path::new(STUDYLOG))?;
    let status = fs::read_to_string(process.join("status")).ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    rest.split_whitespace().next()?.parse().ok()
}
