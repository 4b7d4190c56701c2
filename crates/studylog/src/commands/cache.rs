//! `cache`: says where the cache is and how full, or clears it.

use anyhow::Result;
use studylog_runner::cache::{private_folder, stores, Store};

use crate::output::Reply;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Remove all that is in it; later runs make it again
    Clear,
}

pub fn run(Arguments { action }: Arguments) -> Result<Reply> {
    let folder = private_folder()?;
    let text = match action {
        Some(Action::Clear) => {
            let bytes: u64 = stores().into_iter().map(Store::size).sum();
            stores().into_iter().try_for_each(Store::clear)?;
            format!("Cleared {} MiB from {}\n", mebibytes(bytes), folder.display())
        }
        None => format!("{}\n{}", folder.display(), stores().map(usage).concat()),
    };
    Ok(Reply::shown(&text))
}

fn usage(store: &Store) -> String {
    let (size, limit) = (mebibytes(store.size()), mebibytes(store.limit));
    format!("    {:8} {size:>4} of {limit:>4} MiB\n", store.name)
}

fn mebibytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}
