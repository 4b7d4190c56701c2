//! The command line: arguments in, text and an exit status out.

mod commands;
mod export;
mod input;
mod listing;
mod named_files;
mod options;
mod outcome;
mod output;
mod problems;
mod recent;
mod render;
mod replay;
mod rerun;
mod scores;
mod submission;
mod watch;
mod wording;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use studylog_system::signals::was_interrupted;

use commands::{
    cache, cases, completions, describe, doctor, explain, import, init, judge, list, new, record,
    refresh, review, run, sample, serve, shelf, solve, tidy,
};
use output::{print, print_json_error, tell, Exit};

/// An algorithm study log that keeps the mistakes, and finds them in your own programs.
///
/// Exit status: 0 done, accepted or unchecked; 1 the program under test failed; 2 bad usage, bad input, a
/// missing tool, or trouble with the machine.
#[derive(Parser)]
#[command(name = "studylog", version)]
enum Command {
    /// List the problems, with their solutions and attempts
    List(list::Arguments),
    /// Print the answer to one input
    Solve(solve::Arguments),
    /// Find an input that breaks your program, and say why
    Judge(judge::Arguments),
    /// Run your program on one input of yours, with the right answer beside it
    Run(run::Arguments),
    /// Show each step that your Python or Java program takes on the last counterexample
    Explain(explain::Arguments),
    /// List the problems that need nothing but your program
    Shelf(shelf::Arguments),
    /// Print the description of a problem's input
    Describe(describe::Arguments),
    /// Write a problem's test suite as NAME.in and NAME.out
    Cases(cases::Arguments),
    /// Print a solution as one file to submit
    Export(commands::export::Arguments),
    /// Start a log of your own, which needs no Rust
    Init(init::Arguments),
    /// Add a problem to the log; in a checkout, as a crate
    New(new::Arguments),
    /// Judge your program, and keep it in the log
    Record(record::Arguments),
    /// Add a sample to a problem
    Sample(sample::Arguments),
    /// Say which old mistakes are due, or judge a fresh solution on them
    Review(review::Arguments),
    /// Give a record another name
    Rename(tidy::RenameArguments),
    /// Remove a record, a case, or a whole problem
    Remove(tidy::RemoveArguments),
    /// Bring the book up to date after a merge, or after you have edited files by hand
    Refresh,
    /// Bring in a BaekjoonHub repository
    Import(import::Arguments),
    /// Show the log's book in a browser, and build it again after each change
    Serve(serve::Arguments),
    /// Say which languages work here, and how to install the others
    Doctor,
    /// Say where the cache is and how full, or clear it
    Cache(cache::Arguments),
    /// Print a shell's completion script
    Completions(completions::Arguments),
}

fn main() -> ExitCode {
    studylog_runner::serve_if_asked();
    studylog_system::with_ample_stack(run_command)
}

fn run_command() -> ExitCode {
    studylog_plan::serve_if_asked(studylog_catalog::entries());
    let command = match Command::try_parse() {
        Ok(command) => command,
        Err(error) => {
            // A request for help is an "error" too, but one that goes to standard output.
            if error.use_stderr() {
                print_json_error(&error.to_string());
            }
            error.exit()
        }
    };
    let reply = match command {
        Command::List(arguments) => list::run(arguments),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Judge(arguments) => judge::run(arguments),
        Command::Run(arguments) => run::run(arguments),
        Command::Explain(arguments) => explain::run(arguments),
        Command::Shelf(arguments) => shelf::run(arguments),
        Command::Describe(arguments) => describe::run(arguments),
        Command::Cases(arguments) => cases::run(arguments),
        Command::Export(arguments) => commands::export::run(arguments),
        Command::New(arguments) => new::run(arguments),
        Command::Init(arguments) => init::run(arguments),
        Command::Record(arguments) => record::run(arguments),
        Command::Sample(arguments) => sample::run(arguments),
        Command::Review(arguments) => review::run(arguments),
        Command::Rename(arguments) => tidy::rename(arguments),
        Command::Remove(arguments) => tidy::remove(arguments),
        Command::Refresh => refresh::run(),
        Command::Import(arguments) => import::run(arguments),
        Command::Serve(arguments) => serve::run(arguments),
        Command::Doctor => doctor::run(),
        Command::Cache(arguments) => cache::run(arguments),
        Command::Completions(arguments) => Ok(completions::run(arguments, Command::command())),
    };
    match reply.and_then(print) {
        Ok(status) => ExitCode::from(status as u8),
        Err(_) if was_interrupted() => ExitCode::from(Exit::Interrupted as u8),
        Err(error) => {
            tell(&format!("error: {error:#}"));
            print_json_error(&format!("{error:#}"));
            ExitCode::from(Exit::Trouble as u8)
        }
    }
}
