use anyhow::{bail, ensure, Context, Result};
use studylog_problem::internal::{About, FORMAT};
use toml_edit::{DocumentMut, InlineTable};

use super::judge::LimitOptions;
use super::Reply;
use crate::change::Change;
use crate::checkout::{slug, with_line_after, Checkout, CATALOG_LIST, CATALOG_MANIFEST, SUMMARY};
use crate::escape::markdown;
use crate::log::Log;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem's number
    number: u32,
    /// A short name for its crate and chapter, such as `a-plus-b`
    #[arg(value_parser = slug)]
    slug: String,
    /// The title [default: the slug]
    #[arg(long, value_parser = title)]
    title: Option<String>,
    /// The Korean title, shown beside it
    #[arg(long, value_name = "TITLE", value_parser = title)]
    korean_title: Option<String>,
    /// The statement's address [default: BOJ's page for the number]
    #[arg(long, value_name = "URL", value_parser = link)]
    link: Option<String>,
    #[command(flatten)]
    limits: LimitOptions,
}

/// Only the number and the slug go into these, so no text of the user's becomes code.
const TEMPLATES: [(&str, &str); 5] = [
    ("Cargo.toml", include_str!("../../templates/manifest.txt")),
    ("build.rs", include_str!("../../templates/build.txt")),
    ("src/lib.rs", include_str!("../../templates/lib.txt")),
    ("tests/problem.rs", include_str!("../../templates/tests.txt")),
    ("data/samples/.gitkeep", ""),
];

fn title(text: &str) -> Result<String> {
    let text = text.trim();
    ensure!(!text.contains(char::is_control), "a title is one line, without control characters");
    ensure!((1..=200).contains(&text.chars().count()), "a title has from 1 to 200 characters");
    Ok(text.to_owned())
}

fn link(text: &str) -> Result<String> {
    let is_web = text.starts_with("https://") || text.starts_with("http://");
    let has_blank = text.contains(|c: char| c.is_whitespace() || c.is_control());
    ensure!(is_web && !has_blank, "a link starts with https:// or http://, and has no spaces");
    Ok(text.to_owned())
}

pub fn run(
    Arguments { number, slug, title, korean_title, link, limits }: Arguments,
) -> Result<Reply> {
    let checkout = Checkout::needed_by("new")?;
    let mut change = Change::begin(&checkout)?;
    if let Some(package) = Log::open()?.package(&number.to_string()) {
        bail!("problem {number} is in the log already, as crates/{package}");
    }
    let about = About {
        format: FORMAT,
        title: title.unwrap_or_else(|| slug.replace('-', " ")),
        korean_title,
        link: link.unwrap_or_else(|| format!("https://www.acmicpc.net/problem/{number}")),
        limits: limits.for_problem(None)?,
    };
    let package = format!("p{number}-{slug}");
    let (module, chapter) = (package.replace('-', "_"), format!("problems/{number}-{slug}.md"));
    let fill = |template: &str| {
        template
            .replace("$NUMBER", &number.to_string())
            .replace("$PACKAGE", &package)
            .replace("$MODULE", &module)
    };
    let heading = format!("{number} {}", markdown(&about.full_title()));

    let mut files = TEMPLATES.map(|(path, template)| (path, fill(template))).to_vec();
    files.push(("data/problem.toml", toml::to_string(&about)?));
    let files: Vec<_> = files.iter().map(|(path, text)| (*path, text.as_bytes())).collect();
    // Each step refers only to the ones before it.
    change.add_folder(&format!("crates/{package}"), &files)?;
    change.edit(CATALOG_MANIFEST, |manifest| with_dependency(manifest, &package))?;
    change.edit(CATALOG_LIST, |list| {
        with_line_after(
            list,
            |line| line.trim_end().ends_with("::entry,") || line.contains("// One line for"),
            &format!("    {module}::entry,"),
        )
    })?;
    let (link, body) = (markdown(&about.link), fill(include_str!("../../templates/chapter.txt")));
    change.add_file(
        &format!("book/src/{chapter}"),
        &format!("# {heading}\n\n[The statement](<{link}>)\n\n{body}"),
    )?;
    change.edit(SUMMARY, |summary| {
        let is_problem = |line: &str| line.contains("](problems/") || line.trim() == "# Problems";
        with_line_after(summary, is_problem, &format!("- [{heading}]({chapter})"))
    })?;
    change.commit()?;

    Ok(format!(
        "Added crates/{package} and book/src/{chapter}\n\
         Next, save a sample as crates/{package}/data/samples/1.in, and its answer as 1.out beside it.\n"
    )
    .into())
}

/// The catalog's manifest with one more problem, to which it forwards the feature.
fn with_dependency(manifest: &str, package: &str) -> Result<String> {
    let mut manifest: DocumentMut = manifest.parse()?;
    let features = manifest.get_mut("features").and_then(|it| it.get_mut("failed-attempts"));
    let features =
        features.and_then(|it| it.as_array_mut()).context("no `failed-attempts` feature")?;
    features.push_formatted(
        toml_edit::Value::from(format!("{package}/failed-attempts")).decorated("\n    ", ""),
    );

    let dependencies = manifest.get_mut("dependencies").and_then(|it| it.as_table_like_mut());
    // The path decides here; `cargo package` needs a version as well.
    let dependency =
        [("path", format!("../{package}")), ("version", env!("CARGO_PKG_VERSION").into())];
    dependencies
        .context("no dependencies")?
        .insert(package, toml_edit::value(InlineTable::from_iter(dependency)));
    Ok(manifest.to_string())
}
