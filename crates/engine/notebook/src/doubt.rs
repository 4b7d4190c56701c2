//! Which programs' answers can no longer be believed. A program is known by its identity.
//!
//! A witness keeps the answer that a reference gave it. If that reference is later found to give
//! wrong answers, the WA that rested on it may have been a right program's.

/// One WA that the log has on file.
pub struct Blame {
    pub program: String,
    /// The program that gave the expected answer. It is `None` for a sample or the real judge.
    pub answerer: Option<String>,
}

/// A WA counts against a program, unless its answer came from one that is wrong beyond doubt. So of
/// two programs that only blame each other, both are in doubt.
pub fn is_in_doubt(program: &str, blames: &[Blame]) -> bool {
    let is_surely_wrong = |answerer: &String| {
        blames.iter().any(|blame| blame.program == *answerer && blame.answerer.is_none())
    };
    let counts = |blame: &Blame| !blame.answerer.as_ref().is_some_and(is_surely_wrong);
    blames.iter().any(|blame| blame.program == program && counts(blame))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    /// `ab` is a WA of `a` against the answer of `b`, and `a` alone is one on a sample.
    fn in_doubt(blames: &[&str]) -> String {
        let blame = |pair: &&str| {
            let (program, answerer) = pair.split_at(1);
            let answerer = (!answerer.is_empty()).then(|| answerer.to_owned());
            Blame { program: program.to_owned(), answerer }
        };
        let blames: Vec<_> = blames.iter().map(blame).collect();
        ["a", "b", "c"].into_iter().filter(|program| is_in_doubt(program, &blames)).collect()
    }

    #[test]
    fn a_wa_counts_unless_its_answer_came_from_a_program_that_is_surely_wrong() {
        for (blames, programs) in [
            (&[][..], ""),
            (&["ab"], "a"),
            (&["ab", "b"], "b"),
            (&["ab", "ba"], "ab"),
            (&["ab", "b", "ca"], "bc"),
            (&["ab", "b", "a"], "ab"),
        ] {
            assert_eq!(in_doubt(blames), programs, "{blames:?}");
        }
    }
}
