//! `completions`: prints the script with which a shell completes our commands and options.

use clap_complete::Shell;

use crate::output::Reply;

#[derive(clap::Args)]
pub struct Arguments {
    shell: Shell,
}

pub fn run(Arguments { shell }: Arguments, mut commands: clap::Command) -> Reply {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut commands, "studylog", &mut script);
    script.into()
}
