//! A package in Kattis's problem package format: the legacy version, or that of 2025-09.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use studylog_base::text::read_text;
use studylog_base::Language;
use studylog_notebook::KattisGroup;
use walkdir::WalkDir;
use yaml_rust2::Yaml;

use super::package::Package;
use crate::checker::Manner;
use crate::options::LimitChanges;
use crate::yaml;

pub const DESCRIPTION: &str = "problem.yaml";
/// What the format gives as a system's typical default.
const USUAL_MEGABYTES: u64 = 2048;

/// These folders hold inputs and outputs that test the package's own validators.
const VALIDATOR_TESTS: [&str; 8] = [
    "invalid_input",
    "invalid_inputs",
    "invalid_output",
    "invalid_outputs",
    "invalid_answer",
    "invalid_answers",
    "valid_output",
    "valid_outputs",
];

/// Files with these extensions set up or describe a case.
const ABOUT_A_CASE: [&str; 3] = ["yaml", "desc", "hint"];

/// Where a group of cases has its flags, in each version: the file and the key.
const GROUP_FLAGS: [(&str, &str); 2] =
    [("test_group.yaml", "output_validator_args"), ("testdata.yaml", "output_validator_flags")];

/// The folder `data` is often handed out alone, so this needs no `problem.yaml`.
pub fn remove_tests_of_validators(folder: &Path, files: &mut Vec<PathBuf>) {
    files.retain(|file| {
        let mut parts = file.strip_prefix(folder).unwrap_or(file).iter();
        !parts.any(|part| VALIDATOR_TESTS.iter().any(|name| part == *name))
    });
}

pub fn is_interactive(description: &Path) -> bool {
    let kinds = kinds(&yaml::read(description, None).unwrap_or(Yaml::Null));
    kinds.iter().any(|kind| kind == "interactive" || kind == "multi-pass")
}

/// The words such as `custom` and `interactive` that say how outputs are validated.
fn kinds(problem: &Yaml) -> Vec<String> {
    let mut kinds = words(&problem["type"]).unwrap_or_default();
    kinds.extend(words(&problem["validation"]).unwrap_or_default());
    if let Some(switches) = problem["validation"].as_hash() {
        let set = switches.iter().filter(|(_, value)| value.as_bool() == Some(true));
        kinds.extend(set.filter_map(|(key, _)| key.as_str()).map(str::to_owned));
    }
    kinds
}

/// `description` is a canonical path. Only the files of cases are left in `files`.
pub fn package(description: &Path, folder: &Path, files: &mut Vec<PathBuf>) -> Result<Package> {
    let problem = yaml::read(description, None)?;
    let top = description.parent().unwrap_or(description);
    let real_folder = dunce::canonicalize(folder)?;
    let real_path = |file: &Path| real_folder.join(file.strip_prefix(folder).unwrap_or(file));

    // Beside its `.ans`, a sample's `.out` is only what the statement shows.
    let all: HashSet<PathBuf> = files.iter().cloned().collect();
    let has_extension = |file: &Path, wanted: &str| file.extension().is_some_and(|it| it == wanted);
    let data = top.join("data");
    let has_data = data.is_dir();
    files.retain(|file| {
        let is_for_show = has_extension(file, "out") && all.contains(&file.with_extension("ans"));
        let path = real_path(file);
        let is_outside =
            has_data && (!path.starts_with(&data) || path.starts_with(data.join("bad")));
        let is_about_a_case = ABOUT_A_CASE.iter().any(|extension| has_extension(file, extension));
        !is_for_show && !is_outside && !is_about_a_case
    });

    let inputs = files.iter().filter(|file| has_extension(file, "in"));
    let groups = groups(&problem, top, inputs.map(|input| real_path(input)))?;

    let mut validators = top.join("output_validator");
    let mut has_checker = validators.is_dir();
    if !has_checker {
        validators = top.join("output_validators");
        has_checker = kinds(&problem).iter().any(|kind| kind == "custom");
    }
    let checker = if has_checker { main_source(&validators) } else { None };
    Ok(Package {
        limits: limits(&problem, top).with_context(|| format!("in {description:?}"))?,
        groups,
        has_checker,
        checker: checker.map(|path| (path, Manner::Kattis)),
    })
}

/// The legacy version states no time limit, but the tools that build packages write one to a file.
fn limits(problem: &Yaml, top: &Path) -> Result<LimitChanges> {
    let in_file = || fs::read_to_string(top.join(".timelimit")).ok()?.trim().parse().ok();
    let seconds = yaml::number(&problem["limits"], "time_limit")?.or_else(in_file);
    let memory = yaml::number(&problem["limits"], "memory")?;
    let megabytes = memory.map_or(USUAL_MEGABYTES, |megabytes| megabytes as u64);
    Ok(LimitChanges { seconds, megabytes: Some(megabytes), ..LimitChanges::default() })
}

/// Sorts the cases by their flags.
fn groups(
    problem: &Yaml,
    top: &Path,
    inputs: impl Iterator<Item = PathBuf>,
) -> Result<Vec<KattisGroup>> {
    let mut by_flags: BTreeMap<Vec<String>, Vec<PathBuf>> = BTreeMap::new();
    // The flags of the secret cases count even where only the samples are at hand.
    by_flags.insert(flags_of(problem, top, &top.join("data/secret/any.in"))?, Vec::new());
    for input in inputs {
        by_flags.entry(flags_of(problem, top, &input)?).or_default().push(input);
    }
    let has_several = by_flags.len() > 1;
    let mut groups = Vec::new();
    for (flags, paths) in by_flags {
        let mut inputs = Vec::new();
        if has_several {
            // A file that cannot be read is refused later, when its case is.
            let texts = paths.iter().flat_map(|path| read_text(path, None));
            inputs.extend(texts.map(|text| KattisGroup::checksum_of(&text)));
        }
        groups.push(KattisGroup { flags, inputs });
    }
    Ok(groups)
}

/// The problem's own flags, followed by those of the case or else of the nearest group that has any.
fn flags_of(problem: &Yaml, top: &Path, input: &Path) -> Result<Vec<String>> {
    let mut places = vec![(input.with_extension("yaml"), GROUP_FLAGS[0].1)];
    for group in input.ancestors().skip(1).take_while(|&group| group != top) {
        places.extend(GROUP_FLAGS.map(|(file, key)| (group.join(file), key)));
    }
    let mut flags = words(&problem["validator_flags"]).unwrap_or_default();
    for (file, key) in places.into_iter().filter(|(file, _)| file.is_file()) {
        if let Some(more) = words(&yaml::read(&file, None)?[key]) {
            flags.extend(more);
            break;
        }
    }
    Ok(flags)
}

/// Words are given in one text, or as a list.
fn words(value: &Yaml) -> Option<Vec<String>> {
    let word = |item: &Yaml| match item {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    };
    match value {
        Yaml::String(text) => Some(text.split_whitespace().map(str::to_owned).collect()),
        Yaml::Array(items) => items.iter().map(word).collect(),
        Yaml::Hash(_) => words(&value["flags"]),
        _ => Some(vec![word(value)?]),
    }
}

/// `None` if the validator has several sources, and it is not plain which to run.
fn main_source(validators: &Path) -> Option<PathBuf> {
    let files = WalkDir::new(validators).follow_links(true).into_iter().flatten();
    let mut sources: Vec<_> = files.map(|entry| entry.into_path()).collect();
    sources.retain(|path| Language::of(path).is_ok());
    if sources.len() > 1 {
        sources.retain(|path| path.ends_with("__main__.py"));
    }
    match &sources[..] {
        [only] => Some(only.clone()),
        _ => None,
    }
}
