//! Checks the model of the overflow against `tests/overflow.cpp`, as `g++` really builds it.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::process::Command;

use pretty_assertions::assert_eq;
use studylog_testkit::checks::say;
use tempfile::TempDir;

use super::whole_suite;
use crate::attempts::silent_overflow::{self, LABELS, PAINTED};
use crate::cases::checkerboard;
use crate::fast;
use crate::input::Map;

struct Program {
    folder: TempDir,
}

impl Program {
    /// `None` if there is no `g++`, except in CI, which installs it.
    fn build(optimisation: &str) -> Option<Program> {
        let folder = TempDir::new().unwrap();
        let mut compiler = Command::new("g++");
        compiler.args(["-std=c++17", optimisation, "tests/overflow.cpp", "-o"]);
        match compiler.arg(folder.path().join("overflow")).status() {
            Err(error) if error.kind() == ErrorKind::NotFound && std::env::var("CI").is_err() => {
                say("skipped: the model of 2146's overflow is not checked, as g++ is missing");
                None
            }
            status => {
                assert!(status.unwrap().success(), "overflow.cpp does not compile");
                Some(Program { folder })
            }
        }
    }

    fn numbers_printed(&self, arguments: &[&str], input: &str) -> Vec<i64> {
        let input_file = self.folder.path().join("input");
        fs::write(&input_file, input).unwrap();
        let mut program = Command::new(self.folder.path().join("overflow"));
        let output = program.args(arguments).stdin(File::open(input_file).unwrap()).output();
        let output = output.unwrap();
        assert!(output.status.success(), "overflow.cpp ended with {}", output.status);
        let text = String::from_utf8(output.stdout).unwrap();
        text.split_whitespace().map(|number| number.parse().unwrap()).collect()
    }

    /// How many bytes after `table` the arrays `painted`, `labels` and `seen` begin.
    fn layout(&self) -> [i64; 3] {
        self.numbers_printed(&["--layout"], "").try_into().unwrap()
    }

    fn answer(&self, map: &Map) -> i32 {
        self.numbers_printed(&[], &map.to_string())[0] as i32
    }
}

fn maps() -> Vec<(String, Map)> {
    let checkerboards = (2..=100).map(|side| (format!("side {side}"), checkerboard(side)));
    whole_suite().into_iter().chain(checkerboards).collect()
}

#[test]
#[ignore = "compiles C++ and runs the whole suite"]
fn at_o2_the_program_prints_what_the_model_does() {
    let Some(program) = Program::build("-O2") else { return };
    let [painted, labels, _] = program.layout();
    if [painted, labels] != [PAINTED as i64, LABELS as i64] {
        return say(&format!(
            "skipped: this g++ -O2 puts `painted` and `labels` {painted} and {labels} bytes after \
             `table`, and the model of 2146's overflow has {PAINTED} and {LABELS}"
        ));
    }
    let maps = maps();
    let mut wrong = 0;
    for (name, map) in &maps {
        let printed = program.answer(map);
        assert_eq!(silent_overflow::solve(map), printed, "{name}");
        wrong += usize::from(printed != fast::solve(map));
    }
    assert!(wrong > 0, "no map shows the overflow");
    say(&format!("2146: g++ -O2 agrees with the model on {} maps, {wrong} wrongly", maps.len()));
}

#[test]
#[ignore = "compiles C++ and runs the whole suite"]
fn at_o0_the_overflow_is_harmless() {
    let Some(program) = Program::build("-O0") else { return };
    let [painted, labels, seen] = program.layout();
    if painted > 0 || labels > 0 || seen < 0 {
        return say("skipped: this g++ -O0 does not keep 2146's arrays in the source's order");
    }
    for (name, map) in maps() {
        assert_eq!(program.answer(&map), fast::solve(&map), "{name}");
    }
}
