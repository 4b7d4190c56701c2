//! The points that BOJ gave each source of a BaekjoonHub repository, from its commit messages.
//!
//! The extension uploads a partial score as it does a full one. Only the message tells them apart,
//! by ending in words such as `Score: 30 point -BaekjoonHub`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;

const FULL_MARKS: u32 = 100;
/// No subject starts with this, nor does a path or a status letter.
const NEW_COMMIT: char = '\u{1}';

/// The sources that got less than full marks. `None` if there is no whole history to read.
pub fn partial_scores(repository: &Path) -> Option<HashMap<PathBuf, u32>> {
    // The first commit of a shallow clone seems to have added every file.
    if git(repository, "rev-parse --is-shallow-repository")?.trim() != "false" {
        return None;
    }
    let log = "log --reverse --relative --find-renames --no-show-signature --name-status -z \
               --format=%x01%s -- .";
    Some(in_history(&git(repository, log)?))
}

/// `None` if git is missing, fails or prints nothing.
fn git(repository: &Path, line: &str) -> Option<String> {
    let output =
        Command::new("git").arg("-C").arg(repository).args(line.split(' ')).output().ok()?;
    let has_answered = output.status.success() && !output.stdout.is_empty();
    has_answered.then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Each commit is its subject, and then for each file a status letter and one or two paths.
fn in_history(history: &str) -> HashMap<PathBuf, u32> {
    let mut scores = HashMap::new();
    for commit in history.split(NEW_COMMIT) {
        let mut fields = commit.split('\0');
        let subject = fields.next().unwrap_or_default();
        while let (Some(status), Some(mut path)) = (fields.next(), fields.next()) {
            let mut score = scores.remove(Path::new(path));
            if status.trim_start().starts_with('R') {
                path = fields.next().unwrap_or_default();
            }
            // The learner's own commits, which move or tidy a file, leave its score as it was.
            if subject.ends_with("-BaekjoonHub") {
                score = points_in(subject).filter(|&points| points < FULL_MARKS);
            }
            scores.extend(score.map(|points| (PathBuf::from(path), points)));
        }
    }
    scores
}

fn points_in(subject: &str) -> Option<u32> {
    let (_, rest) = subject.rsplit_once(", Score: ")?;
    rest.split(' ').next()?.parse().ok()
}
