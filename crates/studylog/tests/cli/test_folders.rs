//! `--tests`: a folder of the learner's own cases.

use pretty_assertions::assert_eq;

use crate::test_dir::{assert_noted, can_build, notes, TestDir, SUM_IN_PYTHON as SUM};

#[test]
fn every_layout_of_a_folder_is_read() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("sums/secret/b.in", "\u{feff}2 2\r\n")
            .write("sums/secret/b.ans", "4 \r\n\r\n\x1a");
        dir.write("sums/in/c.txt", "3 3").write("sums/out/c.txt", "6");
        dir.write("sums/input/1", "5 5").write("sums/output/1", "10");
        dir.write("sums/01", "4 4\n").write("sums/01.a", "8\n").write("sums/notes.txt", "");
        let report = dir.judge_sum("a.py", SUM, &[]);
        assert_eq!((&report["verdict"], &report["cases_run"]), (&"AC".into(), &5.into()));
    }
}

#[test]
fn a_doubtful_folder_is_an_error() {
    let dir = TestDir::new();
    dir.write("a.py", SUM).write("lone/b.in", "1 1").write("twice/b.in", "1 1");
    dir.write("twice/b.out", "2").write("twice/b.ans", "3");
    dir.run("judge 1 a.py --tests lone").assert_refused("b.in\" has no expected output");
    dir.run("judge 1 a.py --tests twice").assert_refused("two expected outputs");
    dir.run("judge 1 a.py --tests tmp").assert_refused("holds no cases");
    dir.run("judge 2206 a.py --tests sums").assert_refused("a.in: line 1");
    dir.run("judge sum a.py").assert_refused("not in the log or on the shelf");
    dir.run("judge 43165 a.py").assert_refused("did you mean programmers:43165?");
    dir.run("judge 1 a.py --tests sums --time-limit nan").assert_refused("time limit");
}

#[test]
#[ignore = "judges several times"]
fn the_usual_spellings_are_read_with_any_line_ends() {
    let pairs = [
        ("2.IN", "2.OUT"),
        ("3.in.txt", "3.out.txt"),
        ("sum.in.4", "sum.out.4"),
        ("sum.in.4b", "sum.out.4b"),
        ("5.inp", "5.out"),
        ("input6", "output6"),
        ("Input7.TXT", "OUTPUT7.txt"),
        ("in8.txt", "ans8.txt"),
        ("9.in", "9.out.txt"),
        ("sample_input.txt", "sample_output.txt"),
        ("sampleInput10", "sampleOutput10"),
        ("11.txt", "11.out"),
        ("#12.in", "#12.out"),
        ("sum.13", "sum.13.a"),
        ("입력14.txt", "출력14.txt"),
        ("input/input15.txt", "output/output15.txt"),
        ("in/no-answer.txt", "out/no-answer.txt"),
        ("in/small/16", "out/small/16"),
        ("built-in.in", "built-in.out"),
        ("17/input.txt", "17/expected.txt"),
    ];
    if can_build("a.py") {
        let dir = TestDir::new();
        for (number, (input, answer)) in pairs.iter().enumerate() {
            let end = ["\n", "\r\n", "\r"][number % 3];
            dir.write(format!("cases/{input}"), format!("{number}{end}1{end}"));
            dir.write(format!("cases/{answer}"), format!("{number}{end}2{end}"));
        }
        dir.write("a.py", "print(int(open(0, newline='').read().split('\\n')[0])); print(2)");
        let report = dir.run("judge 1 a.py --tests cases --json").json();
        assert_eq!((&report["verdict"], notes(&report)), (&"AC".into(), String::new()), "{report}");
        assert_eq!(report["cases_run"], pairs.len());
        assert_eq!(dir.run("judge 1 a.py --tests cases/in --json").json()["cases_run"], 2);
    }
}

#[test]
fn leftovers_are_ignored_and_all_else_that_is_passed_over_is_named() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("sums/in/1", "2 2").write("sums/out/1", "4");
        for name in ["a.in~", "#a.in#", "in/1~", "in/1.bak", "in/Thumbs.db", "__MACOSX/b.in"] {
            dir.write(format!("sums/{name}"), "");
        }
        std::os::unix::fs::symlink("nowhere", dir.path("sums/.#a.in")).unwrap();
        for name in
            [".old/1.in", "b.out", "c.question", "in/gen.py", "input.py", "input.txt", "output.py"]
        {
            dir.write(format!("sums/{name}"), "");
        }
        let report = dir.judge_sum("a.py", SUM, &[]);
        assert_noted(
            &report,
            "AC",
            "passed over: .old, b.out, c.question, in/gen.py, input.py, input.txt, output.py.",
        );
        assert_eq!(report["cases_run"], 2);
    }
}

#[test]
fn one_answer_cannot_serve_two_inputs() {
    let dir = TestDir::new();
    dir.write("a.py", SUM).write("sums/a.inp", "5 5");
    dir.run("judge 1 a.py --tests sums").assert_refused("could be the expected output of");
}

#[test]
fn an_interactive_package_is_refused_from_any_of_its_folders() {
    for (file, text) in [
        ("problem.yaml", "validation: custom interactive\n"),
        ("problem.yaml", "type:\r\n  - interactive\r\n"),
        ("problem.xml", "<assets><interactor><source/></interactor></assets>"),
        ("data/secret/1.interaction", ""),
        ("data/secret/interactor/main.cpp", ""),
    ] {
        let dir = TestDir::new();
        dir.write("a.py", SUM).write(format!("p/{file}"), text);
        dir.write("p/data/secret/1.in", "1 2").write("p/data/secret/1.ans", "3");
        for folder in ["p", "p/data", "p/data/secret"] {
            dir.run(&format!("judge 1 a.py --tests {folder}")).assert_refused("is interactive");
        }
    }
}

#[test]
#[ignore = "judges several times"]
fn a_line_break_may_stand_for_a_space() {
    if can_build("a.py") {
        let dir = TestDir::new();
        dir.write("sums/a.out", "1 2");
        assert_noted(&dir.judge_sum("a.py", "print(1); print(2)", &[]), "AC", "line breaks");
        assert_eq!(dir.judge_sum("a.py", "print('1  2')", &[])["verdict"], "WA");
    }
}
