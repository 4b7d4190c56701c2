//! What must hold for any description, and for any text at all.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use studylog_description::Description;

use crate::common::{parse, rows};

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(58);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Any of these can follow `n m : 0..5`. Each `@` becomes the part's own number.
const PARTS: &[&str] = &[
    "a@ : -9..9 | 50, b@ : a@..a@+n",
    "a@ : list n of 1..20\nwhere increasing(a@)",
    "k@ : 0..3, a@ : list k@ of -1.5..2.25",
    "a@ : list m of 0..9\nwhere sum(a@) = n",
    "g@ : grid n m of \"#.S\"\nwhere count(g@, \"S\") = 1",
    "g@ : grid n n of 0..3\nwhere symmetric(g@) and diagonal(g@, 0)",
    "s@ : text 0..6 of \"a-c \"",
    "s@ : text 1..9 like \"(ab|c)+\", op@ : \"L\" | \"R\"",
    "w@ : list m of text 1..3 of \"xy\"\nwhere distinct(w@)",
    "repeat n-1:\n  u@ v@ : 1..n\nwhere tree(u@, v@)",
    "repeat m:\n  u@ v@ : 1..n, w@ : 1..9\nwhere acyclic(u@, v@)",
    "repeat n as i@:\n  a@ : list i@ of 0..i@",
    "repeat m:\n  one of:\n    \"add\", x@ : 1..n\n    \"pop\"",
    "p@ : list n as i@ of 0..i@, q@ : permutation of 1..m",
    "repeat m:\n  one of:\n    \"1\", l@ r@ : 0..n\n      where l@ <= r@\n    \"2\"",
    "repeat m:\n  h@ w@ : 1..4\n  g@ : grid h@ w@ of 0..1\nwhere sum(h@ * w@) <= 12",
    "repeat until \"0\":\n  k@ : 1..3\n  repeat k@:\n    x@ : 1..k@",
];

/// Each is legal for one of the parts.
const INPUTS: &[&str] = &["2 1\n1 2\n", "1 1\nS\n", "2 2\nadd 1\npop\n", "1 1\n1\n1\n0\n"];

fn descriptions() -> impl Strategy<Value = String> {
    prop::collection::vec(select(PARTS), 1..4).prop_map(|parts| {
        let numbered = parts.iter().enumerate().map(|(at, it)| it.replace('@', &at.to_string()));
        numbered.fold("n m : 0..5".to_owned(), |text, part| text + "\n" + &part)
    })
}

/// A good text with some stretches replaced, which gets much further into the parser than noise.
fn damaged(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let piece = r#"[-+*/%^()\[\]",:|?#=<> \t\r\n.0-9nm가]{0,3}|\.\.|10\^18|repeat |where |\PC"#;
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, piece), 1..3);
    (text, edits).prop_map(|(text, edits)| {
        let mut letters: Vec<_> = text.chars().collect();
        for (index, length, piece) in edits {
            let start = index.index(letters.len() + 1);
            letters.splice(start..letters.len().min(start + length), piece.chars());
        }
        letters.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn what_is_generated_is_in_its_bounds(most in 1..40_i64, low in -99..99_i64, seed: u64) {
        let high = low + most;
        let source = format!("n : 1..{most}\na : list n of {low}..{high}\nwhere distinct(a)");
        let description = parse(&source);
        for case in description.cases(seed).take(120) {
            let [count, list] = &rows(&case.input)[..] else { panic!("{}", case.input) };
            prop_assert!(count[0] <= most && count[0] == list.len() as i64);
            for (index, number) in list.iter().enumerate() {
                prop_assert!((low..=high).contains(number) && !list[..index].contains(number));
            }
        }
    }

    #[test]
    fn a_case_and_its_smaller_versions_read_back_as_printed(source in descriptions(), seed: u64) {
        let description = parse(&source);
        for case in description.cases(seed).take(20) {
            prop_assert_eq!(&description.validate(&case.input).unwrap(), &case.input);
            for smaller in description.smaller(&case.input, 0).take(5) {
                prop_assert_eq!(&description.validate(&smaller).unwrap(), &smaller);
                prop_assert!(smaller.len() <= case.input.len() && smaller != case.input);
            }
        }
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn any_text_is_a_description_or_gets_a_caret(source in damaged(descriptions())) {
        match Description::parse(&source) {
            Ok(description) => {
                for case in description.cases(0).take(3) {
                    prop_assert!(description.validate(&case.input).is_ok());
                }
            }
            Err(error) => prop_assert!(error.to_string().ends_with('^')),
        }
    }

    #[test]
    fn any_text_is_an_input_or_gets_a_caret(
        part in select(PARTS),
        input in damaged(select(INPUTS).prop_map(String::from)),
    ) {
        let description = parse(&format!("n m : 0..5\n{}", part.replace('@', "")));
        match description.validate(&input) {
            Ok(legal) => prop_assert_eq!(description.validate(&legal).unwrap(), legal),
            Err(error) => prop_assert!(error.to_string().ends_with('^')),
        }
    }
}
