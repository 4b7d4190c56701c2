//! The rules of precedence. A plan builds nothing, so the programs here need no contents.

use std::fs;
use std::path::PathBuf;

use pretty_assertions::assert_eq;
use studylog_base::{Language, ProblemId};
use studylog_judge::Origin;
use studylog_notebook::Log;
use studylog_problem::include_dir::Dir;
use studylog_problem::{Code, Entry};
use tempfile::TempDir;

use crate::{LimitChanges, Options, Plan};

/// It is on the shelf, with 1 s and 128 MB.
const ON_SHELF: &str = "1912";
/// It is on the shelf too, but here it has a crate with a solution.
const WITH_CRATE: &str = "1697";

/// An own log, with any other files that a test needs inside it.
struct Files(TempDir);

impl Files {
    fn new() -> Files {
        let files = Files(TempDir::new().unwrap());
        files.write("studylog.toml", "format = 2");
        files
    }

    fn write(&self, name: &str, text: &str) -> Option<PathBuf> {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        Some(path)
    }

    fn folder(&self, name: &str) -> Option<PathBuf> {
        Some(self.0.path().join(name))
    }

    fn in_log(&self, problem: &str, name: &str, text: &str) {
        if !self.0.path().join(format!("problems/{problem}")).exists() {
            self.write(&format!("problems/{problem}/problem.toml"), "format = 2");
        }
        self.write(&format!("problems/{problem}/{name}"), text);
    }

    fn record(&self, problem: &str, name: &str, keys: &str) {
        let info = format!("format = 2\nsource = 'program.py'\n{keys}");
        self.in_log(problem, &format!("recorded/{name}/record.toml"), &info);
        self.in_log(problem, &format!("recorded/{name}/program.py"), name);
    }

    /// A folder of one case.
    fn tests(&self) -> Option<PathBuf> {
        self.write("package/data/secret/1.in", "1\n3\n");
        self.write("package/data/secret/1.ans", "3\n");
        self.folder("package/data")
    }

    fn plan(&self, problem: &str, typed: &Options) -> Plan {
        let log = Log::around(self.0.path(), built_in).unwrap();
        let id = ProblemId::new(problem);
        Plan::resolve(&id, typed, &log.settings, log.problem(&id, None).unwrap().as_ref()).unwrap()
    }
}

fn built_in() -> Vec<Entry> {
    static EMPTY: Dir = Dir::new("", &[]);
    let code = Code::<String>::new().solution("plain", str::len);
    vec![Entry::embedded("p1697-test", "/nowhere", &EMPTY, &EMPTY).with(code)]
}

fn limits(plan: &Plan) -> (f64, u64) {
    let limits = plan.task.allowance(Language::C(11));
    (limits.seconds, limits.megabytes)
}

fn references(plan: &Plan) -> Vec<&str> {
    plan.task.references.iter().map(|it| it.helper.title.trim_start_matches("the ")).collect()
}

#[test]
fn limits_are_the_typed_ones_or_the_logs_or_a_packages_or_a_collections_or_the_shelfs() {
    let files = Files::new();
    let mut typed = Options { tests: files.tests(), ..Options::default() };
    assert_eq!(limits(&files.plan("class:sum", &typed)), (2.0, 256));
    assert_eq!(files.plan("class:sum", &typed).stated_limits().in_words(), None);
    assert_eq!(limits(&files.plan(ON_SHELF, &typed)), (1.0, 128));

    files.write("theirs/boj/1912/metadata.yaml", "timeLimitMs: 0\nmemoryLimitMb: 64");
    typed.collection = files.folder("theirs");
    assert_eq!(limits(&files.plan(ON_SHELF, &typed)), (1.0, 64));

    files.write("package/problem.yaml", "limits:\n  time_limit: '1.5'\n  memory: 32");
    assert_eq!(limits(&files.plan(ON_SHELF, &typed)), (1.5, 32));

    files.in_log(ON_SHELF, "problem.toml", "format = 2\nlimits = { seconds = 3, megabytes = 16 }");
    assert_eq!(limits(&files.plan(ON_SHELF, &typed)), (3.0, 16));

    typed.limits = LimitChanges { seconds: Some(5.0), ..LimitChanges::default() };
    assert_eq!(limits(&files.plan(ON_SHELF, &typed)), (5.0, 16));
}

#[test]
fn references_are_asked_from_the_named_one_down_to_a_solution_that_is_not_proved() {
    let files = Files::new();
    files.record(ON_SHELF, "lucky", "verdict = 'AC'\ndate = 2026-03-02");
    files.record(ON_SHELF, "accepted", "site_verdict = 'AC'\ndate = 2026-03-01");
    files.record(ON_SHELF, "rejected", "site_verdict = 'WA'");
    files.in_log(ON_SHELF, "judging.toml", "format = 2\nreference = 'kept.py'");
    files.in_log(ON_SHELF, "kept.py", "");
    files.write("theirs/boj/1912/correct_a.py", "");
    files.write("theirs/boj/1912/correct_b.cpp", "");

    let mut typed = Options { collection: files.folder("theirs"), ..Options::default() };
    let plan = files.plan(ON_SHELF, &typed);
    assert_eq!(
        references(&plan),
        [
            "reference kept.py",
            "shelf's solution",
            "collection's reference correct_b.cpp",
            "collection's reference correct_a.py",
            "log's solution `accepted`",
            "log's solution `lucky`",
        ]
    );
    let origins = plan.task.references.iter().map(|reference| reference.origin);
    assert_eq!(
        Vec::from_iter(origins.map(Origin::is_trusted)),
        [true, true, true, true, true, false]
    );

    typed.reference = files.write("typed.py", "");
    assert_eq!(references(&files.plan(ON_SHELF, &typed))[0], "reference typed.py");
}

#[test]
fn only_a_typed_reference_comes_before_a_solution_in_rust() {
    let files = Files::new();
    files.record(WITH_CRATE, "accepted", "site_verdict = 'AC'");
    files.in_log(WITH_CRATE, "judging.toml", "format = 2\nreference = 'kept.py'");
    files.in_log(WITH_CRATE, "kept.py", "");
    let mut typed = Options::default();
    assert_eq!(references(&files.plan(WITH_CRATE, &typed)), ["log's solution", "shelf's solution"]);

    typed.reference = files.write("typed.py", "");
    assert_eq!(
        references(&files.plan(WITH_CRATE, &typed)),
        ["reference typed.py", "log's solution", "shelf's solution"]
    );

    // With a generator, the reference answers only that generator's inputs.
    typed.generator = files.write("make.py", "");
    let plan = files.plan(WITH_CRATE, &typed);
    assert_eq!(references(&plan), ["log's solution", "shelf's solution"]);
    assert_eq!(plan.task.stress.unwrap().reference.unwrap().helper.title, "the reference typed.py");
}

#[test]
fn the_description_is_the_typed_one_or_the_logs_or_the_shelfs() {
    let files = Files::new();
    let mut typed = Options { tests: files.tests(), ..Options::default() };
    let description = |problem, typed: &Options| files.plan(problem, typed).sole_description;
    assert_eq!(description(ON_SHELF, &typed).unwrap(), "the shelf's description of 1912");
    assert_eq!(description("swea:1912", &typed), None);
    files.in_log(WITH_CRATE, "problem.toml", "format = 2");
    assert_eq!(description(WITH_CRATE, &typed), None);

    files.in_log(ON_SHELF, "input.txt", "n : 1..9");
    assert_eq!(description(ON_SHELF, &typed).unwrap(), "the description problems/1912/input.txt");
    typed.description = files.write("mine.txt", "n : 1..9");
    assert!(description(ON_SHELF, &typed).unwrap().ends_with("mine.txt"));
}

#[test]
fn a_typed_way_to_compare_takes_the_place_of_a_kept_one_and_of_a_collections() {
    let files = Files::new();
    let checker = |typed: &Options| {
        files.plan("class:sum", typed).task.checker.helper().map(|helper| helper.title.clone())
    };
    files.write("theirs/class/sum/checker.cpp", "");
    let plain = Options { collection: files.folder("theirs"), ..Options::default() };
    let tolerant = Options { tolerance: Some(1e-6), ..plain.clone() };
    assert_eq!(checker(&plain).unwrap(), "the checker checker.cpp");
    assert_eq!(checker(&tolerant), None);

    files.in_log("class-sum", "judging.toml", "format = 2\nchecker = 'kept.py'");
    files.in_log("class-sum", "kept.py", "");
    assert_eq!(checker(&plain).unwrap(), "the checker kept.py");
    assert_eq!(checker(&tolerant), None);
    let typed = Options { checker: files.write("typed.py", ""), ..plain };
    assert_eq!(checker(&typed).unwrap(), "the checker typed.py");
}

#[test]
fn the_collection_in_the_settings_serves_only_the_problems_that_it_has() {
    let files = Files::new();
    files.write("studylog.toml", "format = 2\ncollection = 'usual'");
    files.write("usual/class/sum/correct_usual.py", "");
    files.write("other/class/sum/correct_typed.py", "");
    let none = Options::default();
    assert!(references(&files.plan("class:sum", &none))[0].ends_with("correct_usual.py"));
    assert!(!files.plan("class:other", &none).has_cases());
    let typed = Options { collection: files.folder("other"), ..none };
    assert!(references(&files.plan("class:sum", &typed))[0].ends_with("correct_typed.py"));
}

#[test]
fn the_shelf_has_the_statements_figures_for_each_language() {
    let files = Files::new();
    let seconds = |problem, language| {
        files.plan(problem, &Options::default()).task.allowance(language).seconds
    };
    assert_eq!(seconds("2110", Language::Java), 5.0);
    assert_eq!(seconds("1003", Language::Java), 0.25);
    assert_eq!(seconds("14425", Language::Java), 6.0);

    // An earlier release copied only the two headline figures into a log.
    files.in_log("14425", "problem.toml", "format = 2\nlimits = { seconds = 2, megabytes = 1536 }");
    assert_eq!(seconds("14425", Language::Java), 6.0);
}
