//! `completions`: prints the script with which a shell completes our commands and options.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;
use studylog_base::Language;

use crate::output::Reply;

#[derive(clap::Args)]
pub struct Arguments {
    shell: Shell,
}

pub fn run(Arguments { shell }: Arguments, commands: Command) -> Reply {
    let mut commands = commands.mut_subcommands(|command| command.mut_args(with_hint));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut commands, "studylog", &mut script);
    script.into()
}

/// Says what to offer as an option's value.
fn with_hint(option: Arg) -> Arg {
    if option.get_long() == Some("language") {
        return option.value_parser(PossibleValuesParser::new(Language::names()));
    }
    match option.get_value_names().unwrap_or_default() {
        [name] if name == "DIR" => option.value_hint(ValueHint::DirPath),
        [name] if name == "FILE" => option.value_hint(ValueHint::FilePath),
        _ => option,
    }
}
