//! A checker takes every right answer, and nothing else.

use pretty_assertions::assert_eq;
use studylog_base::ProblemId;
use studylog_shelf::{entries, entry_for, Entry};

fn entry(number: u32) -> Entry {
    entry_for(&ProblemId::on_boj(number)).unwrap()
}

struct Trial {
    number: u32,
    input: &'static str,
    right: &'static [&'static str],
    wrong: &'static [&'static str],
}

const TRIALS: [Trial; 10] = [
    Trial {
        number: 2252,
        input: "3 1\n1 2\n",
        right: &["1 2 3", "1 3 2", "3 1 2"],
        wrong: &["2 1 3", "1 2 2", "1 2", "1 2 4"],
    },
    Trial {
        number: 2467,
        input: "4\n-5 -2 1 4\n",
        right: &["-5 4", "-2 1"],
        wrong: &["1 -2", "-2 4", "-3 2", "1 1"],
    },
    Trial {
        number: 2470,
        input: "4\n4 -2 -5 1\n",
        right: &["-5 4", "-2 1"],
        wrong: &["4 -5", "-2 4", "0 1", "1 1"],
    },
    Trial {
        number: 2473,
        input: "5\n-3 1 2 -6 4\n",
        right: &["-3 1 2", "-6 2 4"],
        wrong: &["1 2 -3", "-6 1 4", "-2 1 1", "-3 -1 4"],
    },
    Trial {
        number: 2623,
        input: "3 1\n2 3 1\n",
        right: &["3\n1\n2", "2\n3\n1"],
        wrong: &["0", "1\n2\n3", "3\n1\n1"],
    },
    Trial { number: 9019, input: "1\n1 2\n", right: &["D"], wrong: &["S", "DLR", "d", "X"] },
    Trial {
        number: 9252,
        input: "AB\nBA\n",
        right: &["1\nA", "1\nB"],
        wrong: &["2\nAB", "1\nC", "1\nAB", "0", "1"],
    },
    Trial {
        number: 11779,
        input: "3\n3\n1 2 1\n2 3 1\n1 3 2\n1 3\n",
        right: &["2\n2\n1 3", "2\n3\n1 2 3"],
        wrong: &["3\n2\n1 3", "2\n2\n1 2", "2\n3\n1 3", "2\n3\n1 3 3", "2\n2\n3 1"],
    },
    Trial {
        number: 13913,
        input: "5 17\n",
        right: &["4\n5 10 9 18 17", "4\n5 4 8 16 17"],
        wrong: &["5\n5 10 20 19 18 17", "4\n5 6 7 8 17", "4\n17 16 8 4 5"],
    },
    Trial {
        number: 14002,
        input: "4\n2 1 3 3\n",
        right: &["2\n2 3", "2\n1 3"],
        wrong: &["3\n1 3 3", "2\n1 2", "2\n3 3", "1\n3"],
    },
];

#[test]
fn every_checker_has_a_trial() {
    let with_checker = entries().filter(|entry| entry.has_several_answers());
    let numbers = Vec::from_iter(with_checker.filter_map(|entry| entry.id().boj_number()));
    assert_eq!(numbers, TRIALS.map(|trial| trial.number));
}

#[test]
fn right_answers_are_taken_and_wrong_ones_are_not() {
    for Trial { number, input, right, wrong } in TRIALS {
        let check = |output: &str| entry(number).check(input, output).unwrap();
        for output in right {
            assert_eq!(check(output), Ok(()), "{number}: {output}");
            assert!(check(&format!("{output}\n1")).is_err(), "{number}: {output} and more");
        }
        for output in wrong {
            assert!(check(output).is_err(), "{number}: {output}");
        }
    }
}

#[test]
fn any_word_of_an_answer_may_be_nonsense() {
    let nonsense = ["", "-1000000000000", "99999999999999999999", "1.5", "가", "\0"];
    for Trial { number, input, right, .. } in TRIALS {
        let words = Vec::from_iter(right[0].split_whitespace());
        for position in 0..words.len() {
            for word in nonsense {
                let mut changed = words.clone();
                changed[position] = word;
                let checked = entry(number).check(input, &changed.join(" "));
                assert!(checked.unwrap().is_err(), "{number}: {changed:?}");
            }
        }
    }
}
