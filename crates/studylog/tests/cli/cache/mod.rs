//! The cache saves work, and never changes a result.
//!
//! Each test has a cache of its own. Its compilers are scripts that note every build, so a test can
//! say both that an answer is right and that it came from the cache.

mod answers;
mod builds;
mod headers;
mod trouble;

use std::fs::{self, Permissions};
use std::ops::Deref;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use walkdir::WalkDir;

use crate::test_dir::{finish, TestDir};

struct CacheDir(TestDir);

impl Deref for CacheDir {
    type Target = TestDir;

    fn deref(&self) -> &TestDir {
        &self.0
    }
}

impl CacheDir {
    fn new() -> CacheDir {
        let dir = CacheDir(TestDir::new());
        dir.write("calls", "");
        dir
    }

    /// Puts a script in front of `tool`, which adds `flags` to its arguments.
    fn wrap(&self, tool: &str, flags: &str) -> &CacheDir {
        let script = format!(
            "#!/bin/sh\necho \"$*\" >> '{}'\nPATH=${{PATH#*:}}\nexec {tool} {flags} \"$@\"\n",
            self.path("calls").display()
        );
        // By another process: a file that a fork of this one holds open could not be started.
        self.write("bin/script", script);
        let (from, to) = (self.path("bin/script"), self.path("bin").join(tool));
        assert!(Command::new("cp").args([&from, &to]).status().unwrap().success());
        fs::set_permissions(to, Permissions::from_mode(0o755)).unwrap();
        self
    }

    fn with_own_cache(&self, mut command: Command) -> Command {
        let path = format!("{}:{}", self.path("bin").display(), std::env::var("PATH").unwrap());
        command.env("XDG_CACHE_HOME", self.path("cache")).env("PATH", path);
        command
    }

    fn judging(&self, file: &str) -> Command {
        self.with_own_cache(self.0.judging(file))
    }

    fn judge(&self, file: &str) -> Value {
        finish(&mut self.judging(file)).json()
    }

    /// The calls of wrapped tools since the last time that this was asked.
    fn take_calls(&self) -> Vec<String> {
        let calls = self.read("calls");
        self.write("calls", "");
        calls.lines().map(str::to_owned).collect()
    }

    /// The verdict, and whether a compiler had to build something for it.
    fn outcome_of(&self, command: &mut Command) -> (String, bool) {
        // A file that has only just been written is not trusted to stay as it is.
        std::thread::sleep(Duration::from_millis(30));
        self.take_calls();
        let verdict = finish(command).json()["verdict"].as_str().unwrap().to_owned();
        (verdict, self.take_calls().iter().any(|call| call.contains("/products")))
    }

    /// It is built anew, gets `verdict`, and then gets it again from the cache.
    #[track_caller]
    fn assert_built_once(&self, command: &mut Command, verdict: &str) {
        assert_eq!(self.outcome_of(command), (verdict.to_owned(), true), "at first");
        assert_eq!(self.outcome_of(command), (verdict.to_owned(), false), "the second time");
    }

    fn cached_files(&self, store: &str) -> Vec<PathBuf> {
        let walk = WalkDir::new(self.path("cache/studylog").join(store)).sort_by_file_name();
        walk.into_iter().flatten().map(|it| it.into_path()).filter(|it| it.is_file()).collect()
    }
}
