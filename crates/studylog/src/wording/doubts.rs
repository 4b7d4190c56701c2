//! Why an expected answer cannot be believed, in words that follow "because".

use studylog_judge::Doubt;

/// How many characters of an answer a sentence quotes.
const LONGEST_QUOTE: usize = 60;

pub fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::NotProved { reference, answer } => {
            format!("{reference}, which answers {}, is not proved", in_brief(answer))
        }
        Doubt::Overflow { reference, report } => format!("{reference} overflows ({report})"),
        Doubt::ChangesUnderSanitizers { reference } => {
            format!("{reference} gives another answer when built with sanitizers")
        }
        Doubt::Wrapped { reference, answer, rival } => format!(
            "{reference} may have overflowed: its answer {} is the program's {}, cut to 32 or 64 \
             bits",
            in_brief(answer),
            in_brief(rival)
        ),
        Doubt::Disagreement { references: [first, second], answers: [one, other] } => format!(
            "the references disagree: {first} answers {}, and {second} answers {}",
            in_brief(one),
            in_brief(other)
        ),
        Doubt::Disputed { case, reference, answer } => {
            format!("{reference} answers {}, so the case `{case}` may be wrong", in_brief(answer))
        }
    }
}

/// An answer as part of a sentence: on one line, short, and never empty.
pub fn in_brief(answer: &str) -> String {
    let line = answer.trim().replace('\n', " ");
    if line.is_empty() {
        "nothing".to_owned()
    } else if line.chars().count() > LONGEST_QUOTE {
        format!("{line:.LONGEST_QUOTE$}…")
    } else {
        line
    }
}
