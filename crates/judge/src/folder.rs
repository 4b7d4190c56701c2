//! A folder of cases, as `oj` and contest packages lay them out.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use studylog_problem::internal::{decode, read_file, tidy, Case};
use walkdir::WalkDir;

const ANSWERS: [&str; 2] = ["out", "ans"];
/// Two folders side by side, as in `in/NAME` and `out/NAME`.
const TWINS: [(&str, &str); 2] = [("in", "out"), ("input", "output")];

/// Every case in `folder` and below it, the shortest input first. Inputs are not yet canonical.
pub fn read_tests(folder: &Path) -> Result<Vec<Case>> {
    ensure!(folder.is_dir(), "{folder:?} is not a folder");
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let visible = walk
        .filter_entry(|it| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b"."));
    let mut cases = Vec::new();
    for entry in visible {
        let input = entry?.into_path();
        let places = answer_places(&input);
        if places.is_empty() || !input.is_file() {
            continue;
        }
        let answers =
            places.iter().filter(|path| path.is_file()).map(|path| Ok(tidy(&read(path)?)));
        let mut answers = answers.collect::<Result<Vec<_>>>()?;
        answers.dedup();
        let expected = match <[String; 1]>::try_from(answers) {
            Ok([expected]) => expected,
            Err(none) if none.is_empty() => {
                bail!("{input:?} has no expected output: {:?} is missing", places[0])
            }
            Err(_) => bail!("{input:?} has two expected outputs that differ"),
        };
        let name = input.strip_prefix(folder)?.display().to_string();
        cases.push(Case { name, input: read(&input)?, expected });
    }
    ensure!(
        !cases.is_empty(),
        "{folder:?} holds no cases: each is NAME.in with NAME.out or NAME.ans"
    );
    cases.sort_by_key(|case| case.input.len());
    Ok(cases)
}

/// Where the answer to `path` may be. Nowhere, if `path` is not an input.
fn answer_places(path: &Path) -> Vec<PathBuf> {
    let (Some(name), Some(parent)) = (path.file_name(), path.parent()) else { return Vec::new() };
    let is_dot_in = path.extension().is_some_and(|extension| extension == "in");
    let mut places = Vec::new();
    if is_dot_in {
        places.extend(ANSWERS.map(|extension| path.with_extension(extension)));
    } else if TWINS.iter().any(|(_, answers)| parent.ends_with(answers)) {
        return places;
    } else if name.as_encoded_bytes().iter().all(u8::is_ascii_digit) {
        places.push(path.with_extension("a")); // Polygon: `01` and `01.a`.
    }
    let twin = TWINS.into_iter().find(|(inputs, _)| parent.ends_with(inputs));
    match twin.map(|(_, answers)| parent.with_file_name(answers).join(name)) {
        Some(twin) if is_dot_in => {
            places.extend(ANSWERS.map(|extension| twin.with_extension(extension)))
        }
        Some(twin) if twin.parent().is_some_and(Path::is_dir) => places.push(twin),
        _ => {}
    }
    places
}

fn read(path: &Path) -> Result<String> {
    let bytes = read_file(path).with_context(|| format!("cannot read {path:?}"))?;
    Ok(decode(&bytes).into_owned())
}
