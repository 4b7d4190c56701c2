//! Runs the commands of the contributors' tutorial, as they stand in the book, in a copy of the
//! checkout. The tests of the binary run the learners' tutorial.

use std::fs;
use std::path::Path;
use std::process::Command;

use walkdir::WalkDir;

use crate::checkout::{logged_problems, read, root};

/// What must hold whenever the tutorial has changed the checkout.
const SOUND: &str = "cargo fmt --check \
    && cargo clippy --quiet --package p1912-best-run --all-targets -- --deny warnings \
    && cargo test --quiet --features failed-attempts --package p1912-best-run --package studylog-tests \
    && mdbook build book";

/// The tutorial builds the workspace several times over, and hardly runs it.
const UNOPTIMISED: [(&str, &str); 3] = [
    ("CARGO_PROFILE_DEV_OPT_LEVEL", "0"),
    ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"),
    ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16"),
];

fn run(copy: &Path, line: &str) -> (Option<i32>, String) {
    let mut shell = Command::new("sh");
    // One build folder for every run, since only the workspace's own crates change.
    shell
        .args(["-c", line])
        .current_dir(copy)
        .env("CARGO_TARGET_DIR", copy.with_file_name("target"))
        .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
        .env_remove("STUDYLOG_DIR")
        .envs(UNOPTIMISED);
    let output = shell.output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

#[test]
#[ignore = "builds a copy of the workspace"]
fn the_tutorial_works() {
    if logged_problems().iter().any(|logged| logged.id.boj_number() == Some(1912)) {
        return eprintln!("skipped: this log has followed the tutorial already");
    }
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tutorial/checkout");
    let _ = fs::remove_dir_all(&copy);
    let is_source =
        |name: &std::ffi::OsStr| !["target", ".git", "node_modules"].iter().any(|it| name == *it);
    for entry in
        WalkDir::new(root()).min_depth(1).into_iter().filter_entry(|it| is_source(it.file_name()))
    {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let target = copy.join(path.strip_prefix(root()).unwrap());
            fs::create_dir_all(target.parent().unwrap()).unwrap();
            fs::write(target, fs::read(path).unwrap()).unwrap();
        }
    }

    let (page, mut transcript) = (read("book/src/manual/first-crate.md"), String::new());
    for block in page.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap()) {
        for line in block.replace("\\\n", "").lines() {
            let (status, said) = run(&copy, line);
            assert_eq!(status, Some(line.ends_with("# exits 1").into()), "{line}\n{said}");
            transcript += &said;
        }
        if copy.join("crates/p1912-best-run").exists() {
            let (status, said) = run(&copy, SOUND);
            assert_eq!(status, Some(0), "after\n{block}\n{said}");
        }
    }
    let record = copy.join("crates/p1912-best-run/data/recorded/starts-at-zero");
    assert!(read(record.join("witness.in")).starts_with("1\n-"), "shrunk to one negative number");
    assert!(
        transcript.contains(" 1912 starts-at-zero         WA  gave 0"),
        "replayed:\n{transcript}"
    );
    let page = read(copy.join("book/book/problems/1912/starts-at-zero.html"));
    assert!(page.contains("best = running = 0"), "{page}");
    assert_records_cause_no_rebuild(&copy);
}

/// Into a crate, and into a problem that has none. The binary still knows them outside the checkout.
fn assert_records_cause_no_rebuild(copy: &Path) {
    for problem in ["1912", "class:new"] {
        let line = format!(
            "cargo studylog record {problem} book/src/manual/tutorial/mine.py --name later"
        );
        let (_, said) = run(copy, &line);
        assert!(said.contains("Kept as") && !said.contains("src is newer"), "{said}");
    }
    let (_, said) =
        run(copy, "cargo build --release --package studylog --features failed-attempts,serve");
    assert!(said.contains("Finished") && !said.contains("Compiling"), "{said}");
    let (_, said) = run(copy, "cd / && \"$CARGO_TARGET_DIR/release/studylog\" list 1912");
    assert!(said.contains("WA  later"), "{said}");
}
