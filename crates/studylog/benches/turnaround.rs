//! From save to verdict on one sample, beside the compiler alone and beside `oj test`.
//!
//! `oj` is from `pip install online-judge-tools`. Without it, its column is left out.

mod editing;

use std::fs;
use std::time::Duration;

use anyhow::Result;
use editing::{median, right_program, Editing, STUDYLOG};

const ROUNDS: usize = 15;
const SAMPLE: [(&str, &str); 2] =
    [("1.in", "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n"), ("1.out", "15\n")];

struct Program {
    title: &'static str,
    file: &'static str,
    text: String,
    compile: &'static [&'static str],
    run: &'static str,
}

fn main() -> Result<()> {
    let cpp = |title, text| Program {
        title,
        file: "bfs.cpp",
        text,
        compile: &["g++", "-std=gnu++17", "-O2", "bfs.cpp"],
        run: "./a.out",
    };
    let with_own_includes = right_program("bfs.cpp")?;
    let code = with_own_includes.lines().filter(|line| !line.starts_with("#include"));
    let with_bits = ["#include <bits/stdc++.h>"].into_iter().chain(code);
    let programs = [
        cpp("C++ with `bits/stdc++.h`", with_bits.flat_map(|line| [line, "\n"]).collect()),
        cpp("C++ with three headers", with_own_includes.clone()),
        Program {
            title: "Rust",
            file: "bfs.rs",
            text: right_program("bfs.rs")?,
            compile: &["rustc", "--edition", "2021", "-O", "bfs.rs"],
            run: "./bfs",
        },
        Program {
            title: "Java",
            file: "Main.java",
            text: right_program("Main.java")?,
            compile: &["javac", "Main.java"],
            run: "java Main",
        },
    ];
    println!("| Program | Compiler | With `oj test` | Empty cache | After an edit | Unchanged |");
    println!("|---|--:|--:|--:|--:|--:|");
    programs.into_iter().try_for_each(print_row)
}

fn print_row(Program { title, file, text, compile, run }: Program) -> Result<()> {
    let editing = Editing::new(file, text)?;
    fs::create_dir(editing.path("test"))?;
    for (name, text) in SAMPLE {
        fs::write(editing.path("test").join(name), text)?;
    }
    let has_oj = editing.time(&["oj", "--version"]).is_ok();
    let judge = || editing.time(&[STUDYLOG, "judge", "sample", file, "--tests", "test"]);

    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let compiler = editing.time(compile)?;
        let oj = if has_oj { editing.time(&["oj", "test", "-c", run])? } else { Duration::ZERO };
        editing.time(&[STUDYLOG, "cache", "clear"])?;
        let first = judge()?;
        editing.edit()?;
        let edited = judge()?;
        let unchanged = judge()?;
        rounds.push([compiler, compiler + oj, first, edited, unchanged]);
    }
    let [compiler, others @ ..] =
        [0, 1, 2, 3, 4].map(|column| median(rounds.iter().map(|round| round[column])));
    let [oj, first, edited, unchanged] =
        others.map(|seconds| format!("{seconds:.3} s ({:.2})", seconds / compiler));
    let oj = if has_oj { &oj } else { "" };
    println!("| {title} | {compiler:.3} s | {oj} | {first} | {edited} | {unchanged} |");
    Ok(())
}
