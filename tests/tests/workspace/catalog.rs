//! Mistakes in the wiring that no build would show.

use std::collections::HashSet;

use pretty_assertions::assert_eq;
use studylog_catalog::entries;
use studylog_problem::Entry;
use toml::{Table, Value};

use crate::checkout::{files, read};

fn forwards(manifest: &str) -> Vec<Value> {
    let manifest: Table = read(manifest).parse().unwrap();
    assert!(manifest["features"].get("default").is_none(), "attempts are never a default");
    manifest["features"]["failed-attempts"].as_array().unwrap().clone()
}

#[test]
fn every_problem_crate_is_listed_once() {
    let folders = files("crates", "Cargo.toml")
        .into_iter()
        .map(|it| it.parent().unwrap().file_name().unwrap().to_string_lossy().into_owned());
    let on_disk: Vec<_> = folders.filter(|name| Entry::number_in(name).is_some()).collect();
    let mut listed: Vec<_> = entries().map(|entry| entry.package()).collect();
    listed.sort();
    assert_eq!(listed, on_disk);
    // A learner's own crate may have the number of one of the shelf's.
    listed.retain(|name| !studylog_shelf::owns_crate(name));
    let numbers: HashSet<_> = listed.iter().map(|name| Entry::number_in(name)).collect();
    assert_eq!(numbers.len(), listed.len(), "two crates have one number");
}

#[test]
fn the_feature_reaches_every_problem() {
    let catalog = forwards("crates/catalog/Cargo.toml");
    for package in entries().map(|entry| entry.package()) {
        assert!(catalog.contains(&format!("{package}/failed-attempts").into()), "{package}");
        assert_eq!(forwards(&format!("crates/{package}/Cargo.toml")), []);
    }
    for manifest in ["crates/studylog/Cargo.toml", "tests/Cargo.toml"] {
        assert_eq!(forwards(manifest), ["studylog-catalog/failed-attempts".into()]);
    }
}

#[test]
fn attempts_exist_only_with_the_feature() {
    let has_attempts = entries().any(|entry| !entry.code().attempts().is_empty());
    assert_eq!(has_attempts, cfg!(feature = "failed-attempts"));
}
