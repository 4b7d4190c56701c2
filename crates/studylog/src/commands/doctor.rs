//! `doctor`: says which languages work here, and how to install the others.

use anyhow::Result;
use studylog_base::Language;
use studylog_runner::{how_to_install, probe, Pool};

use crate::output::Reply;

const LANGUAGES: [(&str, Language); 7] = [
    ("Python", Language::Python),
    ("PyPy", Language::PyPy),
    ("Java", Language::Java),
    ("C++", Language::Cpp(17)),
    ("C", Language::C(11)),
    ("JavaScript", Language::JavaScript),
    ("Rust", Language::Rust),
];

pub fn run() -> Result<Reply> {
    let pool = Pool::start()?;
    pool.stage("Trying", LANGUAGES.len());
    let results =
        pool.map(LANGUAGES.iter(), |runner, &(_, language)| Ok(probe(runner, language)))?;

    let mut text = String::new();
    for ((name, language), result) in LANGUAGES.into_iter().zip(results) {
        text += &match result {
            Ok(version) => format!("{name:<12}works: {version}\n"),
            Err(error) => {
                let reason = without_advice(&format!("{error:#}"));
                let advice = how_to_install(language);
                format!("{name:<12}does not work: {reason}\n{:<12}To install it: {advice}\n", "")
            }
        };
    }
    Ok(Reply::shown(&text))
}

/// The start of a message, on one line.
fn without_advice(message: &str) -> String {
    let (reason, _) = message.split_once("To install it").unwrap_or((message, ""));
    let lines = Vec::from_iter(reason.lines().take(2).map(str::trim));
    format!("{:.300}", lines.join(" "))
}
