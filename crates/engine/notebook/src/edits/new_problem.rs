//! Adds a problem: as a folder of data, or in a checkout as a crate.

use std::path::PathBuf;

use anyhow::{bail, ensure, Result};
use studylog_base::{Folder, ProblemId};

use super::catalog;
use super::draft::{AboutChanges, Draft};
use crate::about::About;
use crate::log::{Log, EMPTY_LIB};
use crate::pages::Book;
use crate::place::{page_at, Place};

/// Only the number and the slug go into these, so no text of the user's becomes code.
const TEMPLATES: [(&str, &str); 3] = [
    ("Cargo.toml", include_str!("../../templates/crate/manifest.txt")),
    ("src/lib.rs", EMPTY_LIB),
    ("tests/problem.rs", include_str!("../../templates/crate/tests.txt")),
];

pub fn add_folder(log: &Log, id: &ProblemId, changes: &AboutChanges) -> Result<Place> {
    let mut book = Book::begin(log)?;
    let place = log.place_for(id)?;
    ensure!(!log.holds(&place), "problem {id} is in the log already, as {}", place.folder);
    let mut draft = Draft::open(&mut book, id, None)?;
    draft.amend_about(&mut book.change, |about| changes.apply_to(about))?;
    book.show(&draft.problem(log)?)?;
    book.commit()?;
    Ok(place)
}

/// A problem that the log has without a crate moves into it, and keeps its pages.
pub fn add_crate(log: &Log, number: u32, slug: &str, changes: &AboutChanges) -> Result<Place> {
    let mut book = Book::begin(log)?;
    let id = ProblemId::on_boj(number);
    let old = log.place_for(&id)?;
    if let Some(package) = &old.package {
        bail!("problem {number} is in the log already, as crates/{package}");
    }
    let package = format!("p{number}-{slug}");
    let fill = |(path, template): (&str, &str)| {
        let text = template
            .replace("$NUMBER", &number.to_string())
            .replace("$PACKAGE", &package)
            .replace("$MODULE", &catalog::module_of(&package));
        (PathBuf::from(path), text.into_bytes())
    };
    let mut files = Vec::from(TEMPLATES.map(fill));
    let mut place = Place::of_crate(&package);

    let data = if log.holds(&old) {
        let mut draft = Draft::open(&mut book, &id, None)?;
        draft.amend_about(&mut book.change, |about| changes.apply_to(about))?;
        book.change.add_folder(&format!("crates/{package}"), files)?;
        book.change.rename(&old.folder, &place.folder)?;
        place.stem = old.stem;
        draft.data
    } else {
        book.change.ensure_absent(&page_at(&place.chapter_link()))?;
        let about = about_of_crate(&id, slug, changes).to_toml()?.into_bytes();
        files.push(("data/problem.toml".into(), about.clone()));
        files.push(("data/samples/.gitkeep".into(), Vec::new()));
        book.change.add_folder(&format!("crates/{package}"), files)?;
        let mut data = Folder::default();
        data.insert(About::FILE, about);
        data
    };
    catalog::add(&mut book.change, &package)?;
    book.show(&log.assemble(&id, place.clone(), data, None)?)?;
    book.commit()?;
    Ok(place)
}

fn about_of_crate(id: &ProblemId, slug: &str, changes: &AboutChanges) -> About {
    let mut about = About {
        title: slug.replace('-', " "),
        link: id.link().unwrap_or_default(),
        ..About::default()
    };
    changes.apply_to(&mut about);
    about
}
