//! How the commands and the book's build grow with a log: at 100 and at 1,000 problems, each with two
//! attempts and a solution. It needs `mdbook`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{ensure, Result};
use tempfile::TempDir;

const STUDYLOG: &str = env!("CARGO_BIN_EXE_studylog");
const SIZES: [usize; 2] = [100, 1000];
const PROBLEMS_A_MONTH: usize = 25;
const TAGS: [&str; 6] = ["bfs", "dp", "greedy", "overflow", "경계", "입출력"];

fn main() -> Result<()> {
    let [small, large] = [measure(SIZES[0])?, measure(SIZES[1])?];
    println!(
        "| Command | {} problems | {} problems | Ratio |\n|---|--:|--:|--:|",
        SIZES[0], SIZES[1]
    );
    for ((name, small), (_, large)) in small.into_iter().zip(large) {
        println!("| {name} | {small:.1} ms | {large:.1} ms | {:.1} |", large / small);
    }
    Ok(())
}

/// The median milliseconds of each command.
fn measure(size: usize) -> Result<Vec<(&'static str, f64)>> {
    let scratch = TempDir::new()?;
    let top = scratch.path();
    let log = &top.join("log");
    run(top, STUDYLOG, "init log")?;
    for number in 0..size {
        write_problem(log, number)?;
        write_hub_folder(&top.join("hub"), number)?;
    }
    run(log, STUDYLOG, "refresh")?;
    write_empty_book(log, &top.join("empty"))?;
    write(&top.join("mine.py"), &program(0))?;

    let import = |round| {
        run(top, STUDYLOG, &format!("init empty-{round}"))?;
        run(&top.join(format!("empty-{round}")), STUDYLOG, "import ../hub")
    };
    // These problems have no case, so nothing is judged, and all the time is `record`'s own.
    let record = |round| {
        let options = format!("--verdict WA --tag bfs --date {}", day_of(size - 1));
        run(log, STUDYLOG, &format!("record class:new{round} ../mine.py {options}"))
    };
    Ok(vec![
        ("`list PROBLEM`", median(21, |_| run(log, STUDYLOG, "list class:7"))?),
        ("`list`", median(9, |_| run(log, STUDYLOG, "list"))?),
        ("`refresh`", median(5, |_| run(log, STUDYLOG, "refresh"))?),
        ("`import`", median(3, import)?),
        ("`mdbook build`", median(3, |_| run(log, "mdbook", "build book"))?),
        (
            "`mdbook build` of as many empty pages",
            median(3, |_| run(top, "mdbook", "build empty"))?,
        ),
        ("`record`, without judging", median(21, record)?),
    ])
}

fn median(rounds: usize, time: impl Fn(usize) -> Result<f64>) -> Result<f64> {
    let mut times = (0..rounds).map(time).collect::<Result<Vec<_>>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times[rounds / 2])
}

/// Returns its milliseconds.
fn run(folder: &Path, program: &str, line: &str) -> Result<f64> {
    let mut command = Command::new(program);
    command.args(line.split(' ')).current_dir(folder).stdout(Stdio::null());
    let start = Instant::now();
    let output = command.stderr(Stdio::piped()).output()?;
    ensure!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

fn write(path: &Path, text: &str) -> Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(fs::write(path, text)?)
}

fn day_of(number: usize) -> String {
    let month = number / PROBLEMS_A_MONTH;
    format!("{}-{:02}-{:02}", 2020 + month / 12, month % 12 + 1, number % PROBLEMS_A_MONTH + 1)
}

/// Forty lines, of which one depends on `version`.
fn program(version: usize) -> String {
    let lines = (0..39).map(|line| format!("total_{line} = sum(range({line}))\n"));
    String::from_iter(lines) + &format!("print({version})\n")
}

fn write_problem(log: &Path, number: usize) -> Result<()> {
    let folder = log.join(format!("problems/class-{number}"));
    write(&folder.join("problem.toml"), &format!("format = 2\ntitle = '문제 {number}'"))?;
    // It has no case, or `refresh` would time Python and not the log.
    for (version, verdict) in ["WA", "TLE", "AC"].into_iter().enumerate() {
        let record = folder.join(format!("recorded/try-{version}"));
        let info = format!(
            "format = 2\nsite_verdict = '{verdict}'\ndate = {}\ntags = ['{}']\n\
             cause = 'A cause of the usual length'\nsource = 'program.py'",
            day_of(number),
            TAGS[(number + version) % TAGS.len()]
        );
        write(&record.join("record.toml"), &info)?;
        write(&record.join("program.py"), &program(version))?;
    }
    Ok(())
}

/// A book with the log's summary and no text, for mdBook's own share of the time.
fn write_empty_book(log: &Path, book: &Path) -> Result<()> {
    write(&book.join("book.toml"), "[output.html.print]\nenable = false")?;
    write(&book.join("src/SUMMARY.md"), &fs::read_to_string(log.join("book/src/SUMMARY.md"))?)
}

fn write_hub_folder(hub: &Path, number: usize) -> Result<()> {
    let folder = hub.join(format!("백준/Gold/{}. 제목", 900_000 + number));
    let readme = format!(
        "# [Gold V] 제목 - {number}\n\n### 분류\n\n구현\n\n### 제출 일자\n\n{}",
        day_of(number)
    );
    write(&folder.join("README.md"), &readme)?;
    for (version, extension) in ["py", "cc", "java"].into_iter().enumerate() {
        write(&folder.join(format!("제목.{extension}")), &program(version))?;
    }
    Ok(())
}
