//! `--tests`, and `--reference` with `--generator`.

use pretty_assertions::assert_eq;

use crate::desk::{can_build, Desk};

const SUM: &str = "print(sum(map(int, input().split())))";

#[test]
fn every_layout_of_a_folder_is_read() {
    if can_build("a.py") {
        let desk = Desk::new();
        desk.write("sums/secret/b.in", "\u{feff}2 2\r\n").write("sums/secret/b.ans", "4 \r\n\r\n");
        desk.write("sums/in/c.txt", "3 3").write("sums/out/c.txt", "6");
        desk.write("sums/input/1", "5 5").write("sums/output/1", "10");
        desk.write("sums/01", "4 4\n").write("sums/01.a", "8\n").write("sums/notes.txt", "");
        let report = desk.judge_sum("a.py", SUM, &[]);
        assert_eq!((&report["verdict"], &report["cases_run"]), (&"AC".into(), &5.into()));
    }
}

#[test]
fn a_doubtful_folder_is_an_error() {
    let desk = Desk::new();
    desk.write("a.py", SUM).write("lone/b.in", "1 1").write("twice/b.in", "1 1");
    desk.write("twice/b.out", "2").write("twice/b.ans", "3");
    desk.run("judge 1 a.py --tests lone").assert_refused("b.in\" has no expected output");
    desk.run("judge 1 a.py --tests twice").assert_refused("two expected outputs");
    desk.run("judge 1 a.py --tests tmp").assert_refused("holds no cases");
    desk.run("judge 2206 a.py --tests sums").assert_refused("a.in: line 1");
    desk.run("judge sum a.py").assert_refused("give --tests");
    desk.run("judge 1 a.py --tests sums --time-limit nan").assert_refused("time limit");
}

const GENERATOR: &str = "#include <stdio.h>\n#include <stdlib.h>
int main(int count, char **words) { int seed = atoi(words[1]); printf(\"%d %d\", 200 - seed, seed % 7); }";
const REFERENCE: &str =
    "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }";
const STRESS: &str = "judge sum a.c --reference slow.c --generator make.c --rounds 200 --json";

fn stress_desk() -> Desk {
    let desk = Desk::new();
    desk.write("make.c", GENERATOR).write("slow.c", REFERENCE).write("a.c", REFERENCE);
    desk
}

#[test]
fn a_stress_test_reports_the_smallest_failure() {
    if can_build("a.c") {
        let desk = stress_desk();
        assert_eq!(desk.run(STRESS).json()["cases_run"], 200);
        let report = desk.write("a.c", REFERENCE.replace("a + b", "a + b % 6")).run(STRESS).json();
        // Seed 6 fails first, but seed 195 is the first with one digit.
        assert_eq!(report["counterexample"]["input"], "5 6\n");
        assert_eq!(report["counterexample"]["expected"], "11");
    }
}

#[test]
fn a_broken_reference_or_generator_is_not_the_learners_fault() {
    if can_build("a.c") {
        let with = |file, source| stress_desk().write(file, source).run(STRESS);
        with("slow.c", "int main() { return 3; }")
            .assert_refused("the reference failed on the input from seed 1");
        with("make.c", "int main() { return 3; }")
            .assert_refused("the generator failed with seed 1");
        with("make.c", "int main( {").assert_refused("the generator make.c does not compile");
    }
}
