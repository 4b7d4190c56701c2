//! A log keeps a function's problem like any other.

use pretty_assertions::assert_eq;

use crate::test_dir::{assert_verdict, can_build, TestDir};

const TABLE: &str =
    "\u{feff}입출력 예\r\nlimit\tprices\treturn\r\n1,000\t[500, 2000]\t1\r\n5\t[]\t0";
const RIGHT: &str =
    "def solution(limit, prices):\n    return sum(price <= limit for price in prices)";
const WRONG: &str = "def solution(limit, prices):\n    return len(prices)";

#[test]
#[ignore = "runs programs many times"]
fn a_pasted_table_gives_samples_and_a_page_shows_the_witness_as_a_call() {
    let dir = TestDir::with_own_log();
    dir.write("table.txt", TABLE).run("sample programmers:990001 table.txt").assert_says(0, "2.in");
    assert_eq!(dir.read("problems/programmers-990001/samples/1.in"), "1000\n[500,2000]\n");
    assert_eq!(dir.read("problems/programmers-990001/samples/2.out"), "0\n");
    if !can_build("mine.py") {
        return;
    }
    let recorded = dir.write("mine.py", WRONG).run("record programmers:990001 mine.py --name all");
    recorded.assert_says(1, "    solution(1000, [500, 2000])\nshould return 1, but returned 2.");
    let page = dir.read("book/generated/problems/programmers-990001/recorded/all.md");
    assert!(
        page.contains(">solution(1000, [500, 2000])<") && page.contains("It returned"),
        "{page}"
    );

    dir.write("mine.py", RIGHT)
        .run("run programmers:990001 mine.py --witness all")
        .assert_says(0, "is right");
    dir.run("review programmers:990001 mine.py").assert_says(0, "The review is passed.");
    assert_eq!(
        dir.write("call.txt", "3\n[1, 2, 4]").run("solve programmers:990001 call.txt").stdout,
        "2\n"
    );
}

#[test]
fn a_table_with_a_slip_adds_nothing() {
    let dir = TestDir::with_own_log();
    dir.write("table.txt", "numbers\ttarget\treturn\n[1, 1]\t2\t1\n[1, 1, 1]\t1\t2");
    dir.run("sample programmers:43165 table.txt").assert_refused("the shelf's solution answers 3");
    assert!(!dir.path("problems/programmers-43165").exists());
}

/// A problem's folder as BaekjoonHub writes it. The table's columns are not in the parameters' order.
fn write_repository(dir: &TestDir, with_table: bool) {
    let mut readme = "# [level 1] 장보기 - 990001 \n\n\
        [문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/990001) \n\n### 문제 설명\n\n"
        .to_owned();
    if with_table {
        readme += "<h5>입출력 예</h5>\n<table class=\"table\">\n<thead><tr>\n<th>prices</th>\n\
            <th>limit</th>\n<th>result</th>\n</tr>\n</thead>\n<tbody><tr>\n<td>[500, 2000]</td>\n\
            <td>1000</td>\n<td>1</td>\n</tr>\n</tbody>\n</table>\n";
    }
    dir.write("hub/프로그래머스/1/990001. 장보기/README.md", readme);
    dir.write("hub/프로그래머스/1/990001. 장보기/장보기.py", RIGHT);
}

#[test]
#[ignore = "runs programs many times"]
fn import_adds_the_examples_even_to_a_problem_that_it_brought_before() {
    let dir = TestDir::with_own_log();
    write_repository(&dir, false);
    dir.run("import hub").assert_says(0, "New solutions: 1.");
    write_repository(&dir, true);
    dir.run("import hub").assert_says(0, "New samples: 1.");
    assert!(!dir.run("import hub").stdout.contains("New samples"));
    assert_eq!(dir.read("problems/programmers-990001/samples/imported.in"), "1000\n[500,2000]\n");
    if !can_build("mine.py") {
        return;
    }

    // The imported solution answers the cases of a description.
    dir.write("input.txt", "solution(limit: int, prices: int[]) -> int\nlimit : 1..1000, n : 0..9\nprices : list n of 1..2000");
    dir.write("mine.py", RIGHT.replace("<=", "<"));
    let report = dir.run("judge programmers:990001 mine.py --input input.txt --json").json();
    assert_verdict(&report, "WA");
    assert_eq!(report["counterexample"]["input"], "1\n[1]\n");
}

#[test]
fn a_function_that_cannot_be_called_is_still_kept() {
    let dir = TestDir::with_own_log();
    dir.write("cache.py", "class LRUCache: pass");
    let recorded = dir.run("record leetcode:146 cache.py --verdict AC");
    recorded.assert_says(0, "Not judged: `LRUCache` is a class to design");
    recorded.assert_says(0, "Kept as a solution");
}
