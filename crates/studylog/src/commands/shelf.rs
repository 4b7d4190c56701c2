//! `shelf`: lists the problems that can be judged with nothing but the learner's program.

use anyhow::Result;
use serde::Serialize;
use studylog_notebook::names::folded;

use crate::output::{tell, Reply};

#[derive(clap::Args)]
pub struct Arguments {
    /// Only those with this in their id or in either title
    word: Option<String>,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed {
    problem: String,
    title: String,
    korean_title: String,
    has_answers: bool,
}

pub fn run(Arguments { word, json }: Arguments) -> Result<Reply> {
    let word = word.unwrap_or_default();
    let wanted = for_searching(&word);
    let wanted = wanted.trim_start_matches("boj:");
    let mut listed = Vec::new();
    for entry in studylog_shelf::entries() {
        let facts = entry.facts()?;
        let problem = entry.id().to_string();
        let names = [&problem, &facts.title, &facts.korean_title];
        if names.iter().any(|name| for_searching(name).contains(wanted)) {
            let (title, korean_title) = (facts.title, facts.korean_title);
            listed.push(Listed { problem, title, korean_title, has_answers: true });
        }
    }
    if json {
        return Ok((serde_json::to_string_pretty(&listed)? + "\n").into());
    }
    if listed.is_empty() {
        tell(&format!("No problem on the shelf has {word:?} in its id or its titles."));
    }
    let line = |it: &Listed| format!("{:>5}  {} ({})\n", it.problem, it.title, it.korean_title);
    Ok(String::from_iter(listed.iter().map(line)).into())
}

/// Korean titles are often typed without their spaces.
fn for_searching(text: &str) -> String {
    folded(text).replace(char::is_whitespace, "")
}
