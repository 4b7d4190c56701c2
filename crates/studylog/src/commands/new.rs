//! `new`: adds a problem to the log. In a checkout, one from BOJ gets a crate.

use anyhow::{Context, Result};
use studylog_base::ProblemId;
use studylog_notebook::edits::{new_problem, preview};
use studylog_notebook::names;
use studylog_notebook::place::page_at;
use studylog_plan::Options;

use crate::options::{AboutOptions, LimitOptions};
use crate::output::Reply;
use crate::problems;

#[derive(clap::Args)]
pub struct Arguments {
    /// A BOJ number, or SITE:ID such as cf:4A
    problem: String,
    /// A short name for its crate and chapter, such as `a-plus-b`. It is the default title too
    #[arg(value_parser = names::slug)]
    slug: Option<String>,
    #[command(flatten)]
    about: AboutOptions,
    #[command(flatten)]
    limits: LimitOptions,
}

pub fn run(Arguments { problem, slug, about, limits }: Arguments) -> Result<Reply> {
    let log = problems::log_to_change()?;
    let id = ProblemId::new(&problem);
    let known = preview(&log, &id, None)?;
    let typed = Options { limits: limits.typed(), ..Options::default() };
    let plan = problems::plan(&log, &id, &typed, log.problem(&id, None)?.as_ref())?;
    let mut changes = about.changes(Some(plan.stated_limits()));
    let (added, place) = match (id.boj_number(), log.is_checkout()) {
        (Some(number), true) => {
            let slug = slug.context("a crate needs a short name too, as in `new 1000 a-plus-b`")?;
            let place = new_problem::add_crate(&log, number, &slug, &changes)?;
            (place.folder.trim_end_matches("/data").to_owned(), place)
        }
        _ => {
            if known.about.title.is_empty() {
                changes.title = changes.title.or(slug.map(|slug| slug.replace('-', " ")));
            }
            let place = new_problem::add_folder(&log, &id, &changes)?;
            (place.folder.clone(), place)
        }
    };
    Ok(Reply::shown(&format!(
        "Added {added} and {}\nNext, add a sample: studylog sample {id} INPUT ANSWER\n",
        page_at(&place.chapter_link())
    )))
}
