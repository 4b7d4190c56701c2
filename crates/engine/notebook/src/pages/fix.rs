//! The part of a mistake's page that leads to its fix.

use std::collections::BTreeSet;
use std::path::Path;

use similar::TextDiff;
use studylog_base::text::with_slashes;

use super::{attempt, blocks};
use crate::logged::LoggedProblem;
use crate::record::Record;

/// A diff's cost grows with the square of this.
const MOST_LINES_TO_DIFF: usize = 4000;

/// The diff to the solution that is most like the mistake, or else a link to the default solution.
pub fn section(logged: &LoggedProblem, mistake: &Record) -> Option<String> {
    let mut fixes = Vec::new();
    for solution in logged.solutions() {
        if blocks::extension(solution) == blocks::extension(mistake) {
            fixes.extend(diff(mistake, solution).map(|hunks| (solution, hunks)));
        }
    }
    // Of two that are as near, the fix is the first that came after the mistake.
    let nearest = fixes.into_iter().min_by_key(|(solution, hunks)| {
        let changed_lines = hunks.lines().filter(|line| line.starts_with(['+', '-'])).count();
        (changed_lines, solution.info.date < mistake.info.date, solution.info.date)
    });
    let text = match (nearest, logged.default_solution()) {
        (Some((fix, hunks)), _) => {
            format!("From this to {}:\n\n{}", link(logged, fix), blocks::diff(&hunks))
        }
        (None, _) if logged.has_rust_solution() => {
            format!("[The chapter](../{}.md) has a solution in Rust.\n\n", logged.place.stem)
        }
        (None, Some(solution)) => format!("The solution is {}.\n\n", link(logged, solution)),
        (None, None) => return None,
    };
    Some(format!("## The fix\n\n{text}"))
}

fn link(logged: &LoggedProblem, solution: &Record) -> String {
    let mut target = logged.place.chapter_link();
    if attempt::has_page(logged, solution) {
        target = logged.place.record_link(&solution.name);
    }
    let is_proved = logged.standing(solution).is_trusted();
    let caveat = if is_proved { "" } else { ", which is not proved" };
    format!("[{}](../../{target}){caveat}", solution.name)
}

/// `None` if the two are alike, or too long. The fix may be in a header or a module.
fn diff(mistake: &Record, fix: &Record) -> Option<String> {
    let main_files = [mistake, fix].map(|record| blocks::text_of(record, &record.source));
    let mut text = hunks(main_files)?;
    let other_paths: BTreeSet<_> =
        other_files(mistake).chain(other_files(fix)).map(|it| it.0).collect();
    for path in other_paths {
        let text_in = |record| {
            let file = other_files(record).find(|(other, _)| *other == path);
            file.map(|(_, bytes)| blocks::text_of(record, bytes)).unwrap_or_default()
        };
        let changes = hunks([mistake, fix].map(text_in))?;
        if !changes.is_empty() {
            let name = with_slashes(path.strip_prefix(Record::FILES).unwrap_or(path));
            text += &format!("In {name}:\n{changes}");
        }
    }
    (!text.is_empty()).then_some(text)
}

fn other_files(record: &Record) -> impl Iterator<Item = (&Path, &[u8])> {
    let files = record.program.files.iter().map(|(path, bytes)| (path.as_path(), &bytes[..]));
    files.filter(|(path, _)| *path != record.program.main)
}

/// `None` if the texts are too long to compare.
fn hunks([old, new]: [String; 2]) -> Option<String> {
    if old.lines().count() + new.lines().count() > MOST_LINES_TO_DIFF {
        return None;
    }
    Some(TextDiff::from_lines(&old, &new).unified_diff().to_string())
}
