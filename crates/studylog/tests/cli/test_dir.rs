//! A temporary folder to run the binary in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use studylog_problem::Entry;
use studylog_testkit::checks::say;
use tempfile::TempDir;
use walkdir::WalkDir;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

const OWN_PROBLEMS: [&str; 7] = [
    "1525-puzzle",
    "1600-monkey",
    "2146-bridge",
    "2206-break-one-wall",
    "16928-snakes-and-ladders",
    "16985-maze",
    "16986-rock-paper-scissors",
];

/// Each problem that is built in, after its number.
pub fn problems() -> Vec<(u32, Entry)> {
    studylog_catalog::entries().map(|entry| (entry.number().unwrap(), entry)).collect()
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
    is_installed(tool)
}

pub fn is_installed(tool: &str) -> bool {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let is_there = std::env::split_paths(&folders).any(|folder| folder.join(tool).is_file());
    assert!(is_there || std::env::var_os("CI").is_none(), "CI needs {tool}");
    if !is_there {
        say(&format!("skipped: a test needs {tool}"));
    }
    is_there
}

/// Whether a test may have a small disk of its own, under `unshare -rm`.
#[cfg(target_os = "linux")]
pub fn can_mount() -> bool {
    let tried = Command::new("unshare").args(["-rm", "true"]).output();
    let may_mount = tried.is_ok_and(|output| output.status.success());
    if !may_mount {
        say("skipped: a test needs `unshare -rm`");
    }
    may_mount
}

/// Right programs for the case in `sums`.
pub const SUM_IN_C: &str =
    "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }";
pub const SUM_IN_PYTHON: &str = "print(sum(map(int, input().split())))";

/// A report's notes, as one text.
pub fn notes(report: &Value) -> String {
    let notes = report["notes"].as_array().unwrap().iter().map(|note| note.as_str().unwrap());
    notes.collect::<Vec<_>>().join("\n")
}

#[track_caller]
pub fn assert_noted(report: &Value, verdict: &str, words: &str) {
    assert!(report["verdict"] == verdict && notes(report).contains(words), "{report:#}");
}

#[track_caller]
pub fn assert_verdict(report: &Value, verdict: &str) {
    assert!(report["verdict"] == verdict, "{report:#}");
}

/// Waits up to a minute for something to become true, and returns whether it did.
pub fn soon(is_so: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        is_so()
    })
}

pub struct TestDir {
    files: TempDir,
    cache: TempDir,
}

/// A cache whose counterexamples are the test's own. All that is slow to make is shared by the tests.
fn new_cache() -> TempDir {
    let cache = TempDir::new().unwrap();
    fs::create_dir(cache.path().join("studylog")).unwrap();
    #[cfg(unix)]
    for part in ["answers", "builds", "headers", "inputs"] {
        let shared = Path::new(env!("CARGO_TARGET_TMPDIR")).join("studylog").join(part);
        fs::create_dir_all(&shared).unwrap();
        std::os::unix::fs::symlink(shared, cache.path().join("studylog").join(part)).unwrap();
    }
    cache
}

#[derive(Debug)]
pub struct Finished {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn json(&self) -> Value {
        let report: Value =
            serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"));
        let has_failed = report["verdict"] != "AC" && report["verdict"] != "UNCHECKED";
        assert_eq!(self.status, i32::from(has_failed), "{self:?}");
        report
    }

    /// `words` may be on either stream.
    #[track_caller]
    pub fn assert_says(&self, status: i32, words: &str) {
        let is_said = self.stdout.contains(words) || self.stderr.contains(words);
        assert!(self.status == status && is_said, "{self:?}");
    }

    /// Standard output is empty, or with `--json` holds only the error.
    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        assert!(self.status == 2 && self.stderr.contains(words), "{self:?}");
        if !self.stdout.is_empty() {
            let object: Value =
                serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"));
            assert!(object["error"].as_str().is_some_and(|it| it.contains(words)), "{self:?}");
        }
    }
}

impl TestDir {
    /// Outside any checkout, with one case of "add two numbers" in `sums`.
    pub fn new() -> TestDir {
        let dir =
            TestDir { files: TempDir::with_prefix("공부 dir ").unwrap(), cache: new_cache() };
        dir.write("sums/a.in", "1 2\n").write("sums/a.out", "3\n").write("tmp/.keep", "");
        dir
    }

    /// A checkout with the project's own problems, and nothing that its keeper has added. A test of
    /// a problem on the shelf runs here, since elsewhere the keeper's crate for it would count.
    pub fn with_checkout() -> TestDir {
        let dir = TestDir::new();
        let mut summary = "# Summary\n\n# Problems\n\n".to_owned();
        for part in ["Cargo.toml", "crates/catalog", "crates/studylog/Cargo.toml"] {
            dir.copy(&root(), part, &[]);
        }
        for stem in OWN_PROBLEMS {
            for part in ["Cargo.toml", "src", "data/problem.toml", "data/witnesses"] {
                dir.copy(&root(), &format!("crates/p{stem}/{part}"), &["snapshots"]);
            }
            for number in 1..10 {
                for ending in ["in", "out"] {
                    dir.copy(
                        &root(),
                        &format!("crates/p{stem}/data/samples/sample-{number}.{ending}"),
                        &[],
                    );
                }
            }
            summary += &format!("- [{stem}](problems/{stem}.md)\n");
        }
        dir.write("book/src/SUMMARY.md", summary);
        dir
    }

    /// An own log, with the files of [`TestDir::new`] inside it.
    pub fn with_own_log() -> TestDir {
        let dir = TestDir::new();
        assert_eq!(dir.run("init .").status, 0);
        dir
    }

    /// Copies the file or folder `part` of `top`, if there is one, without all that has these names.
    pub fn copy(&self, top: &Path, part: &str, left_out: &[&str]) {
        let walk = WalkDir::new(top.join(part)).into_iter();
        let walk = walk.filter_entry(|it| !left_out.iter().any(|name| it.file_name() == *name));
        for path in walk.flatten().map(|entry| entry.into_path()).filter(|path| path.is_file()) {
            self.write(path.strip_prefix(top).unwrap(), fs::read(&path).unwrap());
        }
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.files.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> &TestDir {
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
        command.stdin(Stdio::null()).env_remove("CC").env_remove("CXX").env_remove("STUDYLOG_DIR");
        command.env("XDG_CACHE_HOME", self.cache.path());
        command.env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs a line of arguments that have no spaces in them.
    pub fn run(&self, line: &str) -> Finished {
        finish(&mut self.command(&line.split(' ').collect::<Vec<_>>()))
    }

    /// The same, with further arguments that may have spaces.
    pub fn run_with(&self, line: &str, more: &[&str]) -> Finished {
        finish(self.command(&line.split(' ').collect::<Vec<_>>()).args(more))
    }

    /// Judges a program on `sums`.
    pub fn judge_sum(&self, file: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Value {
        finish(self.write(file, source).judging(file).args(options)).json()
    }

    /// The command that judges a file on `sums`.
    pub fn judging(&self, file: &str) -> Command {
        self.command(&["judge", "sum", file, "--tests", "sums", "--json"])
    }

    /// The processes that were started from here and still run.
    #[cfg(target_os = "linux")]
    pub fn survivors(&self) -> usize {
        let processes = fs::read_dir("/proc").unwrap();
        let folders = processes.filter_map(|it| fs::read_link(it.ok()?.path().join("cwd")).ok());
        folders.filter(|folder| folder.starts_with(self.path("tmp"))).count()
    }

    /// Whether no process and no scratch file is left.
    #[cfg(target_os = "linux")]
    pub fn is_tidy(&self) -> bool {
        self.survivors() == 0 && fs::read_dir(self.path("tmp")).unwrap().count() == 1
    }
}

pub fn finish(command: &mut Command) -> Finished {
    let output = command.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Finished { status: output.status.code().unwrap(), stdout, stderr }
}

/// The same command, started by another program such as `nohup`.
pub fn under(wrapper: &[&str], command: &Command) -> Command {
    let mut wrapped = Command::new(wrapper[0]);
    wrapped.args(&wrapper[1..]).arg(command.get_program()).args(command.get_args());
    wrapped.current_dir(command.get_current_dir().unwrap()).stdin(Stdio::null());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => wrapped.env(name, value),
            None => wrapped.env_remove(name),
        };
    }
    wrapped
}

/// Sends a signal, such as `TERM`, to some processes.
pub fn kill(signal: &str, pids: &[u32]) {
    let pids: Vec<_> = pids.iter().map(u32::to_string).collect();
    let line = format!("kill -{signal} {} 2> /dev/null", pids.join(" "));
    Command::new("sh").args(["-c", &line]).status().unwrap();
}
