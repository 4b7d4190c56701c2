//! A temporary folder to run the binary in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use studylog_problem::internal::Problem;
use studylog_testkit::checks::say;
use tempfile::TempDir;
use walkdir::WalkDir;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn problems() -> Vec<Problem> {
    studylog_catalog::entries().map(|entry| Problem::open(entry).unwrap()).collect()
}

/// Whether the compiler for a file is installed. In CI it has to be.
pub fn can_build(file: &str) -> bool {
    let tool = match file.rsplit('.').next().unwrap() {
        "c" => "gcc",
        "cpp" => "g++",
        "py" => "python3",
        "java" => "javac",
        "js" => "node",
        _ => "rustc",
    };
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let is_there = std::env::split_paths(&folders).any(|folder| folder.join(tool).is_file());
    assert!(is_there || std::env::var_os("CI").is_none(), "CI needs {tool}");
    if !is_there {
        say(&format!("skipped: {file} needs {tool}"));
    }
    is_there
}

pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Done {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Done {
    pub fn json(&self) -> Value {
        let report: Value =
            serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"));
        assert_eq!(self.status, i32::from(report["verdict"] != "AC"), "{self:?}");
        report
    }

    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        assert!(
            self.status == 2 && self.stdout.is_empty() && self.stderr.contains(words),
            "{self:?}"
        );
    }
}

impl Desk {
    /// Outside any checkout, with one case of "add two numbers" in `sums`.
    pub fn new() -> Desk {
        let desk = Desk(TempDir::with_prefix("공부 desk ").unwrap());
        desk.write("sums/a.in", "1 2\n").write("sums/a.out", "3\n").write("tmp/.keep", "");
        desk
    }

    /// A copy of this checkout, without what its keeper has recorded.
    pub fn with_checkout() -> Desk {
        let desk = Desk::new();
        let crates = WalkDir::new(root().join("crates")).into_iter();
        let crates =
            crates.filter_entry(|it| it.file_name() != "recorded" && it.file_name() != "snapshots");
        let files = crates.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
        for path in files.chain(["Cargo.toml", "book/src/SUMMARY.md"].map(|it| root().join(it))) {
            desk.write(path.strip_prefix(root()).unwrap(), fs::read(&path).unwrap());
        }
        desk
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> &Desk {
        fs::create_dir_all(self.path(&name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file, with its contents.
    pub fn files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let paths = WalkDir::new(self.path(""))
            .sort_by_file_name()
            .into_iter()
            .map(|it| it.unwrap().into_path());
        paths
            .filter(|path| path.is_file())
            .map(|path| (path.clone(), fs::read(path).unwrap()))
            .collect()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_studylog"));
        command.args(arguments).current_dir(self.path("")).env("TMPDIR", self.path("tmp"));
        command.stdin(Stdio::null());
        command
    }

    /// Runs a line of arguments that have no spaces in them.
    pub fn run(&self, line: &str) -> Done {
        finish(&mut self.command(&line.split(' ').collect::<Vec<_>>()))
    }

    /// Judges a program on `sums`.
    pub fn judge_sum(&self, file: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Value {
        self.write(file, source);
        finish(self.command(&["judge", "sum", file, "--tests", "sums", "--json"]).args(options))
            .json()
    }
}

pub fn finish(command: &mut Command) -> Done {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Done { status: output.status.code().unwrap(), stdout, stderr }
}
