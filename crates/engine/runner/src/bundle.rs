//! Gathers a program and the files beside it that it uses.

use std::path::Path;

use anyhow::{Context, Result};
use studylog_base::text::read_file;
use studylog_base::Bundle;

use crate::companions::{companions, package_depth};
use crate::source::Source;

pub fn bundle(source: &Source) -> Result<Bundle> {
    let others = companions(source)?;
    let (Some(home), false) = (&source.folder, others.is_empty()) else {
        return Ok(Bundle::of_one_file(&source.name, source.bytes.clone()));
    };
    let home = dunce::canonicalize(home)?;
    let holds_all = |folder: &&Path| others.iter().all(|path| path.starts_with(folder));
    let mut tops = home.ancestors().skip(package_depth(&source.code()));
    let top = tops.find(holds_all).or(home.ancestors().last()).unwrap_or(&home);

    let main = home.strip_prefix(top)?.join(&source.name);
    let mut bundle = Bundle::of_one_file(main, source.bytes.clone());
    for path in &others {
        let bytes = read_file(path).with_context(|| format!("cannot read {path:?}"))?;
        bundle.files.push((path.strip_prefix(top)?.to_owned(), bytes));
    }
    Ok(bundle)
}
