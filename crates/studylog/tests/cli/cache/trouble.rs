//! A cache that is damaged, full, read-only or shared only makes a run slower.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::Stdio;

use pretty_assertions::assert_eq;

use super::CacheDir;
use crate::test_dir::{assert_verdict, can_build, can_mount, finish, under, SUM_IN_C};

#[test]
fn it_is_private_and_one_command_clears_it() {
    if can_build("a.c") {
        let dir = CacheDir::new();
        let folder = dir.write("cache/studylog/mine.txt", "").path("cache/studylog");
        fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
        dir.write("a.c", SUM_IN_C);
        assert_verdict(&dir.judge("a.c"), "AC");
        assert_eq!(fs::metadata(&folder).unwrap().mode() & 0o777, 0o700);
        assert_eq!(dir.cached_files("builds").len(), 2);

        let run = |words: &[&str]| finish(&mut dir.with_own_cache(dir.command(words)));
        run(&["cache"]).assert_says(0, &folder.to_string_lossy());
        run(&["cache", "clear"]).assert_says(0, "Cleared");
        assert_eq!(dir.cached_files(""), [folder.join("mine.txt")]);
    }
}

#[test]
#[ignore = "judges several times"]
fn a_damaged_entry_is_made_again() {
    if can_build("a.c") {
        let dir = CacheDir::new();
        dir.wrap("gcc", "").write("a.c", SUM_IN_C);
        dir.assert_built_once(&mut dir.judging("a.c"), "AC");
        let damages: [fn(&mut Vec<u8>); 3] = [
            Vec::clear,
            |bytes| bytes.truncate(bytes.len() / 2),
            |bytes| *bytes.last_mut().unwrap() ^= 1,
        ];
        for damage in damages {
            for path in dir.cached_files("builds") {
                let mut bytes = fs::read(&path).unwrap();
                damage(&mut bytes);
                fs::write(path, bytes).unwrap();
            }
            dir.assert_built_once(&mut dir.judging("a.c"), "AC");
        }
        fs::remove_dir_all(dir.path("cache/studylog/builds")).unwrap();
        dir.write("cache/studylog/builds", "not a folder");
        assert_eq!(dir.outcome_of(&mut dir.judging("a.c")), ("AC".to_owned(), true));
    }
}

#[test]
#[ignore = "starts slow compilers"]
fn a_full_or_read_only_cache_changes_no_verdict() {
    if can_build("a.cpp") && can_mount() {
        let dir = CacheDir::new();
        dir.wrap("g++", "").write("cache/.keep", "");
        dir.write("a.cpp", "#include <bits/stdc++.h>\nint main() { std::cout << 3; }");
        for options in ["size=4k", "size=1m", "ro"] {
            let line = format!("mount -t tmpfs -o {options} none cache && exec \"$@\"");
            let mut judging =
                under(&["unshare", "-rm", "sh", "-c", &line, "sh"], &dir.judging("a.cpp"));
            let finished = finish(&mut judging);
            assert_verdict(&finished.json(), "AC");
            assert_eq!(finished.stderr, "");
            assert!(
                !dir.read("calls").contains("c++-header"),
                "no time goes into what is not kept"
            );
        }
    }
}

#[test]
#[ignore = "starts slow compilers"]
fn judges_share_it_while_it_is_being_cleared() {
    if can_build("a.cpp") {
        let dir = CacheDir::new();
        for (file, answer) in [("right/a.cpp", 3), ("wrong/a.cpp", 4)] {
            dir.write(
                file,
                format!("#include <bits/stdc++.h>\nint main() {{ std::cout << {answer}; }}"),
            );
        }
        for is_cleared in [true, false] {
            let start = |file| dir.judging(file).stdout(Stdio::null()).spawn().unwrap();
            let mut judges = ["right/a.cpp", "wrong/a.cpp", "right/a.cpp"].map(start);
            while is_cleared && judges.iter_mut().any(|it| it.try_wait().unwrap().is_none()) {
                let mut clearing = dir.with_own_cache(dir.command(&["cache", "clear"]));
                finish(&mut clearing).assert_says(0, "Cleared");
                std::thread::sleep(std::time::Duration::from_millis(700));
            }
            assert_eq!(judges.map(|mut it| it.wait().unwrap().code().unwrap()), [0, 1, 0]);
        }
    }
}
