//! The CPU time that the runner spends on a case, beside a bare spawn-and-wait loop.
//!
//! Both run one static C++ program and read its answer. Each side is a process of its own, so
//! that its CPU time includes the helper's and every child's.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use anyhow::{ensure, Result};
use studylog_base::answer::same_answer;
use studylog_base::Site;
use studylog_runner::{Pool, Program};
use wait4::Wait4;

const CASES: u32 = 1000;
const ROUNDS: usize = 9;
const SUM: &str =
    "#include <iostream>\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b; }";

fn main() -> Result<()> {
    studylog_system::serve_if_asked();
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bare", program] => bare(program),
        ["runner", program] => with_runner(program),
        _ => compare(),
    }
}

fn bare(program: &str) -> Result<()> {
    let input = format!("{program}.in");
    fs::write(&input, "1 2\n")?;
    for _ in 0..CASES {
        let output =
            Command::new(program).stdin(File::open(&input)?).stderr(Stdio::inherit()).output()?;
        ensure!(output.stdout == b"3");
    }
    Ok(())
}

fn with_runner(program: &str) -> Result<()> {
    let pool = Pool::start()?;
    let program = Program::native(vec![program.to_owned()], Site::Boj.usual_limits());
    for _ in 0..CASES {
        let run = program.run(&mut pool.alone(), "1 2\n", Some("3"))?;
        ensure!(same_answer("3", &run.into_text()?));
    }
    Ok(())
}

fn compare() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (source, program) = (folder.path().join("sum.cpp"), folder.path().join("sum"));
    fs::write(&source, SUM)?;
    ensure!(Command::new("g++")
        .args(["-O2", "-static", "-o"])
        .args([&program, &source])
        .status()?
        .success());

    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (side, times) in ["bare", "runner"].into_iter().zip(&mut times) {
            let waited =
                Command::new(std::env::current_exe()?).arg(side).arg(&program).spawn()?.wait4()?;
            ensure!(waited.status.success(), "the {side} loop failed");
            times.push((waited.rusage.utime + waited.rusage.stime) / CASES);
        }
    }
    let [bare, runner] = times.map(|mut times| {
        times.sort();
        times[ROUNDS / 2]
    });
    println!(
        "CPU time a case: bare loop {bare:.2?}, runner {runner:.2?}, ratio {:.2}",
        runner.div_duration_f64(bare)
    );
    Ok(())
}
