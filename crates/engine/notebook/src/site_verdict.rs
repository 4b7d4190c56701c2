//! What the real judge said, from the words in which a learner gives it.
//!
//! An accepted program becomes a reference that blames others. So a text counts as AC only if
//! nothing in the rest of it speaks against that.

use anyhow::{bail, Result};
use studylog_base::Verdict;

use crate::names::{self, folded};

/// The sites' own words for each verdict, beside its short form and its meaning.
const WORDS: [(Verdict, &[&str]); 7] = [
    (Verdict::Accepted, &["맞았습니다", "정답", "통과", "ok", "pass", "passed"]),
    (
        Verdict::TimeLimit,
        &[
            "시간 초과",
            "시간초과",
            "제한시간 초과",
            "제한 시간 초과",
            "실행 시간 초과",
            "time limit",
            "idleness limit",
        ],
    ),
    (Verdict::MemoryLimit, &["메모리 초과", "메모리초과", "memory limit"]),
    (Verdict::RuntimeError, &["런타임 에러", "런타임에러", "rte", "run time error", "signal"]),
    (Verdict::OutputLimit, &["출력 초과", "출력초과", "출력 크기 초과", "output limit"]),
    (Verdict::CompileError, &["컴파일 에러", "컴파일에러", "compilation error"]),
    (
        Verdict::WrongAnswer,
        &["틀렸습니다", "틀림", "오답", "wrong", "pe", "출력 형식", "presentation error"],
    ),
];

/// These leave the kind of failure open. Programmers adds it, as in `실패 (시간 초과)`.
const SOME_FAILURE: [&str; 7] =
    ["hacked", "실패", "fail", "failed", "부분", "partial", "partially"];

/// After a word for AC, these take it back or limit it.
const DOUBTS: [&str; 27] = [
    "아님", "아니", "아닌", "아닙", "아냐", "못", "안 ", "않", "예제", "일부", "지만", "률", "?",
    "not", "no", "never", "x", "but", "only", "except", "almost", "maybe", "some", "half",
    "sample", "samples", "pretests",
];

/// What follows a number that is out of 100.
const SCORE_UNITS: [&str; 6] = ["점", "%", "point", "points", "pt", "pts"];

/// The verdict that a text starts with, as in "WA at 58%".
pub fn verdict_in(text: &str) -> Result<Verdict> {
    let text = folded(text);
    if SOME_FAILURE.iter().any(|word| starts_with_word(&text, word)) {
        return Ok(failure_named_in(&text).unwrap_or(Verdict::WrongAnswer));
    }
    match verdict_at_start(&text) {
        Some(Verdict::Accepted) if is_in_doubt(&text) => bail!(
            "it is not clear whether the program was accepted. Say AC if it got full marks, and \
             else start with its failure, as in \"WA, 3 of 10 passed\""
        ),
        Some(verdict) => Ok(verdict),
        // Programmers ends its results with a line such as `합계: 70.0 / 100.0`.
        None if text.starts_with("합계") && text.contains('/') => {
            Ok(if has_partial_score(&text) { Verdict::WrongAnswer } else { Verdict::Accepted })
        }
        // BOJ shows only the points of a problem that has subtasks.
        None => match text.strip_suffix('점').map(str::parse::<f64>) {
            Some(Ok(100.0..)) => Ok(Verdict::Accepted),
            Some(Ok(_)) => Ok(Verdict::WrongAnswer),
            _ => bail!(
                "start with AC, WA, TLE, MLE, RE, OLE or CE, or with a site's words such as 시간 초과"
            ),
        },
    }
}

/// What the real judge said, as it is stored.
pub fn site_verdict_text(text: &str) -> Result<String> {
    verdict_in(text)?;
    names::remark(text)
}

/// Whether a text starts with a word for AC, whatever the rest of it says.
pub(crate) fn starts_as_accepted(text: &str) -> bool {
    verdict_at_start(&folded(text)) == Some(Verdict::Accepted)
}

fn words_for(verdict: Verdict, sites_words: &[&str]) -> Vec<String> {
    let mut words = vec![verdict.to_string().to_lowercase(), verdict.meaning().to_owned()];
    words.extend(sites_words.iter().map(|&word| word.to_owned()));
    words
}

fn verdict_at_start(text: &str) -> Option<Verdict> {
    for (verdict, words) in WORDS {
        if words_for(verdict, words).iter().any(|word| starts_with_word(text, word)) {
            return Some(verdict);
        }
    }
    None
}

fn failure_named_in(text: &str) -> Option<Verdict> {
    for (verdict, words) in WORDS {
        let is_named = words_for(verdict, words).iter().any(|word| has_word(text, word));
        if is_named && verdict.is_failure() {
            return Some(verdict);
        }
    }
    None
}

fn is_in_doubt(text: &str) -> bool {
    // What comes after these words tells of earlier tries, or of other people's.
    let ends = ["after", "beats", "faster than"].into_iter().filter_map(|word| text.find(word));
    let text = &text[..ends.min().unwrap_or(text.len())];
    let has_doubt = DOUBTS.iter().chain(&SOME_FAILURE).any(|word| has_word(text, word));
    has_doubt || failure_named_in(text).is_some() || has_partial_score(text)
}

/// Whether the text has figures such as `3/10`, `3 of 10`, `10개 중 3개` or `30점`.
fn has_partial_score(text: &str) -> bool {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let characters = Vec::from_iter(text.chars());
    let runs = characters.chunk_by(|&one, &next| is_numeric(one) == is_numeric(next));
    let pieces = Vec::from_iter(runs.map(String::from_iter));
    let number_at = |index: usize| pieces.get(index)?.trim_end_matches('.').parse::<f64>().ok();

    for index in 0..pieces.len() {
        let (Some(number), Some(words)) = (number_at(index), pieces.get(index + 1)) else {
            continue;
        };
        let words = words.trim();
        let is_fraction = ["/", "of", "out of"].contains(&words) || words.ends_with('중');
        let is_score = SCORE_UNITS.iter().any(|unit| starts_with_word(words, unit));
        if is_fraction && number_at(index + 2).is_some_and(|other| other != number) {
            return true;
        }
        if is_score && number < 100.0 {
            return true;
        }
    }
    false
}

/// An English word must end where it does in the text. A Korean one may have an ending.
fn starts_with_word(text: &str, word: &str) -> bool {
    let Some(rest) = text.strip_prefix(word) else { return false };
    !(word.ends_with(is_latin) && rest.starts_with(is_latin))
}

fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| {
        let is_inside_another = word.starts_with(is_latin) && text[..start].ends_with(is_latin);
        !is_inside_another && starts_with_word(&text[start..], word)
    })
}

fn is_latin(character: char) -> bool {
    character.is_ascii_alphabetic()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn each_sites_words_give_their_verdict() {
        for (verdict, texts) in [
            ("AC", "ac|Accepted|맞았습니다!!|정답입니다|통과 (0.02ms, 10.2MB)|Pass|합계: 100.0 / 100.0|100점|AC 100%"),
            ("AC", "passed 10/10|AC after 3 WA|Accepted, beats 58%|AC with PyPy3, 120 ms"),
            ("WA", "WA at 58%|틀렸습니다|실패|실패 (0.02ms, 10.2MB)|Fail|30점|Hacked|합계: 70.0 / 100.0|부분 점수|partial"),
            ("TLE", "시간 초과 (12%)|실패 (시간 초과)|Time limit exceeded on test 3|Fail: TLE"),
            ("RE", "런타임 에러 (IndexError)|실패 (signal: segmentation fault)|실패 (런타임 에러)"),
            ("OLE", "출력 초과|실패 (출력 크기 초과)"),
        ] {
            for text in texts.split('|') {
                assert_eq!(verdict_in(text).unwrap().to_string(), verdict, "{text}");
            }
        }
    }

    #[test]
    fn a_pass_that_is_taken_back_or_limited_is_no_verdict() {
        let texts =
            "pass 3/10|passed 7 of 10|정답 10개 중 3개|AC 30점|AC (58%)|AC 30 points|정답 아님|\
                     정답이 아닙니다|통과 못함|통과 실패|정답 X|정답률 30%|ok but slow|AC?|AC (hacked)|\
                     pass samples only|ok, TLE on 12|통과 70.0 / 100.0";
        for text in texts.split('|') {
            let error = verdict_in(text).expect_err(text).to_string();
            assert!(error.contains("not clear"), "{text}: {error}");
        }
    }
}
