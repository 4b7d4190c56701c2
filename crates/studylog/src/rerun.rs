//! Tells the learner how to keep an input that is too large to show, and how to run it again.

use std::path::Path;

use studylog_runner::cache::INPUTS;

use crate::options::typed_words;

const WITHOUT_A_CACHE: &str = "To keep the whole input, judge with --json and pipe that to: \
    jq -j .counterexample.input > witness.in\nA finding's input is in `findings` there. \
    `studylog run` runs your program on such a file.\n";

pub struct Rerun<'a> {
    pub problem: &'a str,
    pub source: &'a Path,
}

impl Rerun<'_> {
    /// It saves the input in the cache, where no file of the learner's can be in the way.
    pub fn advice_for(&self, input: &str) -> String {
        let Ok(file) = INPUTS.put_text(input, ".in") else { return WITHOUT_A_CACHE.to_owned() };
        let [source, file] = [self.source, &file].map(Path::to_string_lossy);
        // Otherwise it would be taken for an option.
        let source =
            if source.starts_with('-') { format!("./{source}") } else { source.into_owned() };
        let options = typed_words();
        let command = ["studylog", "run", self.problem, &source, &file];
        let words = command.into_iter().chain(options.iter().map(String::as_str));
        let command = studylog_system::command_line(&Vec::from_iter(words));
        format!(
            "The whole input is in the cache. To keep it, copy this file, or `record` the program:\n    \
             {file}\nTo run it again:\n    {command}\n"
        )
    }
}
