//! Recursion. Each level asks the question, answers it and closes. The answer is a story that holds
//! the next level, except at the deepest one, where it is a single line.
//!
//! O(n²), since the lines are indented by their depth.

use crate::toolbox::{lines, Input};

// The problem fixes these lines as its output, to the letter.
const OPENING: &str = "어느 한 컴퓨터공학과 학생이 유명한 교수님을 찾아가 물었다.";
const QUESTION: &str = "\"재귀함수가 뭔가요?\"";
const STORY: [&str; 3] = [
    "\"잘 들어보게. 옛날옛날 한 산 꼭대기에 이세상 모든 지식을 통달한 선인이 있었어.",
    "마을 사람들은 모두 그 선인에게 수많은 질문을 했고, 모두 지혜롭게 대답해 주었지.",
    "그의 답은 대부분 옳았다고 하네. 그런데 어느 날, 그 선인에게 한 선비가 찾아와서 물었어.\"",
];
const PLAIN_ANSWER: &str = "\"재귀함수는 자기 자신을 호출하는 함수라네\"";
const CLOSING: &str = "라고 답변하였지.";

pub fn solve(input: &mut Input) -> String {
    let deepest = input.read();
    let mut told = vec![OPENING.to_string()];
    tell(0, deepest, &mut told);
    lines(told)
}

fn tell(depth: usize, deepest: usize, told: &mut Vec<String>) {
    let indent = "____".repeat(depth);
    told.push(format!("{indent}{QUESTION}"));
    if depth == deepest {
        told.push(format!("{indent}{PLAIN_ANSWER}"));
    } else {
        for line in STORY {
            told.push(format!("{indent}{line}"));
        }
        tell(depth + 1, deepest, told);
    }
    told.push(format!("{indent}{CLOSING}"));
}
