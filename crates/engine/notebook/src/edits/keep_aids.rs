//! Copies into a problem's folder what `record` was given to judge with.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use studylog_base::text::{Encoding, SIZE_LIMIT};
use studylog_base::{Bundle, Case, ProblemId};

use super::cases::with_spacing_of;
use super::draft::Draft;
use super::program_files::with_portable_names;
use crate::change::Change;
use crate::digest::Digest;
use crate::kept::{Kept, Role};
use crate::log::Log;
use crate::logged::LoggedProblem;
use crate::names::composed;
use crate::pages::Book;
use crate::record_info::RecordInfo;
use crate::stored_case::KEPT_CASES;
use crate::{format, portable};

/// What a program was judged with, and the log does not have yet.
pub struct Aids<'a> {
    pub description: Option<String>,
    /// Each is read only when it is reached.
    pub cases: Box<dyn Iterator<Item = Result<Case>> + 'a>,
    pub programs: Vec<(Role, Bundle)>,
    pub collection: Option<PathBuf>,
    /// The names of the records whose witness a new reference has yet to answer.
    pub outdated: Vec<String>,
    /// What `judging.toml` said when the judging began.
    pub old_settings: Kept,
    /// What it should say now, apart from the paths of `programs` and `collection`.
    pub new_settings: Kept,
    /// Sentences on what is not kept.
    pub notes: Vec<String>,
}

/// Keeps the aids without a record. Returns sentences for the learner.
pub fn save(
    log: &Log,
    id: &ProblemId,
    aids: Aids,
    saved_as: Option<Encoding>,
) -> Result<Vec<String>> {
    let mut book = Book::begin(log)?;
    let mut draft = Draft::open(&mut book, id, saved_as)?;
    let before = draft.problem(log)?;
    keep(&mut book.change, &mut draft, &before, aids)?;
    book.show(&draft.problem(log)?)?;
    book.commit()
}

/// `before` is the problem without the aids.
pub(super) fn keep(
    change: &mut Change,
    draft: &mut Draft,
    before: &LoggedProblem,
    aids: Aids,
) -> Result<()> {
    change.notes.extend(aids.notes);
    if let Some(text) = aids.description {
        draft.replace_file(change, LoggedProblem::DESCRIPTION, text.into())?;
    }
    keep_cases(change, draft, before, aids.cases)?;
    for record in aids.outdated.iter().filter_map(|name| before.record(name)) {
        let info = RecordInfo { is_answer_outdated: true, ..record.info.clone() };
        draft.amend_record(change, record, &info)?;
    }

    let mut settings = aids.new_settings;
    for (role, bundle) in aids.programs {
        let bundle = with_portable_names(bundle)?;
        settings.set_program(role, keep_program(change, draft, role, bundle)?);
    }
    if let Some(collection) = aids.collection {
        let folder = dunce::canonicalize(&change.root.path)?.join(&draft.place.folder);
        settings.collection = Some(portable::to_stored(&collection, &folder)?);
    }
    let (old, new) = (format::to_toml(&aids.old_settings)?, format::to_toml(&settings)?);
    draft.amend_toml(change, Kept::FILE, &old, &new)
}

/// Returns its path in the problem's folder.
fn keep_program(
    change: &mut Change,
    draft: &mut Draft,
    role: Role,
    bundle: Bundle,
) -> Result<PathBuf> {
    let folder = Path::new("helpers").join(role.name());
    let is_kept = |(file, bytes): &(PathBuf, Vec<u8>)| {
        draft.data.bytes(folder.join(file)).is_ok_and(|kept| *kept == *bytes)
    };
    if !bundle.files.iter().all(is_kept) {
        draft.remove(change, &folder);
        draft.add_folder(change, &folder, bundle.files)?;
    }
    Ok(folder.join(bundle.main))
}

/// Git keeps a file for ever, so only so many bytes of cases are kept.
fn keep_cases(
    change: &mut Change,
    draft: &mut Draft,
    before: &LoggedProblem,
    cases: impl Iterator<Item = Result<Case>>,
) -> Result<()> {
    let given = || before.cases().filter(|stored| stored.owner.is_none());
    let digests = given().filter_map(|stored| stored.digest());
    let mut inputs: HashSet<u64> = digests.map(|digest| digest.without_answer).collect();
    let mut size: u64 = given().flat_map(|stored| stored.sizes()).sum();
    let mut left_out = 0;
    for case in cases {
        let case = with_spacing_of(before, case?);
        draft.correct_answers(change, before, &case)?;
        if !inputs.insert(Digest::of_new(&case).without_answer) {
            continue;
        }
        let own_size = (case.input.len() + case.expected.as_ref().map_or(0, String::len)) as u64;
        if size + own_size > SIZE_LIMIT as u64 {
            left_out += 1;
            continue;
        }
        size += own_size;
        let name = case.name.trim_end_matches(".in").to_lowercase();
        let name = composed(&name).replace(|c: char| !c.is_alphanumeric(), "-");
        draft.add_case(change, KEPT_CASES, &format!("{name:.60}"), case)?;
    }
    if left_out > 0 {
        let limit = SIZE_LIMIT >> 20;
        change.notes.push(format!(
            "A problem keeps at most {limit} MiB of cases, so {left_out} were not kept."
        ));
    }
    Ok(())
}
