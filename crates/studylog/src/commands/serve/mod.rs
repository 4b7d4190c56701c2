//! `serve`: shows the log's book on the loopback address, and builds it again after each change.

#[cfg(feature = "serve")]
mod server;
#[cfg(feature = "serve")]
mod site;

use anyhow::Result;

use crate::output::Reply;

#[derive(clap::Args)]
pub struct Arguments {
    /// With 0, any free port is taken
    #[arg(long, value_name = "N", default_value_t = 3000)]
    port: u16,
}

#[cfg(feature = "serve")]
pub fn run(Arguments { port }: Arguments) -> Result<Reply> {
    let log = crate::problems::log_to_change()?;
    let book = log.path()?.join("book");
    match server::serve(&book, port)? {}
}

#[cfg(not(feature = "serve"))]
pub fn run(Arguments { port }: Arguments) -> Result<Reply> {
    anyhow::bail!(
        "this studylog was built without `serve`. Install it again with `--features \
         failed-attempts,serve`, or run `mdbook serve book --port {port}` from the top of the log"
    )
}
