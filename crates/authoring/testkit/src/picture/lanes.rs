//! An attempt beside its fix, step by step.

use std::fmt::Display;

use serde::Serialize;
use studylog_problem::Entry;

use super::json::{legend_entries, script_text};
use super::panel::{Look, Panel};
use crate::snapshot::{grouped, part};
use crate::trace::capture;

/// One step of one program.
#[derive(Clone, Debug, Serialize)]
pub struct Frame {
    caption: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<u64>,
    panels: Vec<Panel>,
    #[serde(skip)]
    shows_harm: bool,
}

impl Frame {
    pub fn new(caption: impl Display, panels: Vec<Panel>) -> Self {
        Frame { caption: caption.to_string(), count: None, panels, shows_harm: false }
    }

    /// Adds the number that the picture's bar shows.
    pub fn counting(self, count: u64) -> Self {
        Frame { count: Some(count), ..self }
    }

    /// Says whether the attempt's mistake does its harm in this step. The first such step is the
    /// one that is printed. Without any, it is the first step at which the two programs differ.
    #[doc(hidden)]
    pub fn harmful_if(self, shows_harm: bool) -> Self {
        Frame { shows_harm, ..self }
    }
}

/// One program's run: its frames, and the answer that it really returned.
#[derive(Debug, Serialize)]
pub struct Lane {
    name: &'static str,
    answer: String,
    frames: Vec<Frame>,
}

impl Lane {
    pub fn new(name: &'static str, answer: impl Display, frames: Vec<Frame>) -> Self {
        Lane { name, answer: answer.to_string(), frames }
    }

    /// Runs the solution or attempt called `name`, and has `draw` make frames of the events.
    #[doc(hidden)]
    pub fn traced<E: 'static>(
        entry: Entry,
        name: &'static str,
        input: &str,
        draw: impl FnOnce(&str, Vec<E>) -> Vec<Frame>,
    ) -> Self {
        let (outcome, events) = capture(|| entry.code().run(name, input).expect("a legal input"));
        Lane::new(name, on_one_line(outcome), draw(input, events))
    }

    /// The shorter run stays on its last frame.
    fn at(&self, step: usize) -> &Frame {
        &self.frames[step.min(self.frames.len() - 1)]
    }
}

fn on_one_line(answer: impl Display) -> String {
    answer.to_string().replace('\n', ", ")
}

pub struct Picture {
    /// What each look means. `[7] text` shows a 7 in the cell, and `[→] text` shows an arrow.
    /// With `Look::Bare` and no brackets, the text is a note.
    pub legend: &'static [(Look, &'static str)],
    /// What the frames count, if they do.
    pub counted: Option<&'static str>,
    pub attempt: Lane,
    pub fix: Lane,
}

impl Picture {
    /// Asserts that the fix reached the answer known to be right.
    pub fn checked(self, right: impl Display) -> Self {
        assert_eq!(on_one_line(&self.fix.answer), on_one_line(right), "the fix's answer");
        self
    }

    fn steps(&self) -> usize {
        self.attempt.frames.len().max(self.fix.frames.len())
    }

    fn first_difference(&self) -> usize {
        let differ = |&step: &usize| {
            let (one, other) = (self.attempt.at(step), self.fix.at(step));
            (&one.panels, one.count) != (&other.panels, other.count)
        };
        (0..self.steps()).find(differ).expect("the attempt and the fix never part")
    }

    fn harm(&self) -> Option<usize> {
        self.attempt.frames.iter().position(|frame| frame.shows_harm)
    }

    fn json(&self) -> String {
        #[derive(Serialize)]
        struct Data<'a> {
            parting: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            harm: Option<usize>,
            counted: Option<&'a str>,
            legend: Vec<String>,
            lanes: [&'a Lane; 2],
        }
        script_text(&Data {
            parting: self.first_difference(),
            harm: self.harm(),
            counted: self.counted,
            legend: legend_entries(self.legend),
            lanes: [&self.attempt, &self.fix],
        })
    }

    /// The step that matters, in words.
    fn text(&self) -> String {
        let step = self.harm().unwrap_or_else(|| self.first_difference());
        let what = if self.harm().is_some() { "The harm shows" } else { "They part" };
        let mut text = format!("{what} at step {} of {}.\n", step + 1, self.steps());
        for lane in [&self.attempt, &self.fix] {
            let frame = lane.at(step);
            text += &format!("\n{}\n  {}", lane.name, frame.caption);
            if let Some((count, counted)) = frame.count.zip(self.counted) {
                text += &format!(" {} {counted}.", grouped(count));
            }
            text += &format!("\n  It ends with the answer {}.\n", lane.answer);
        }
        text
    }
}

/// The snapshot: `json` for the player, and `text` for readers without JavaScript.
impl Display for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", part("text", self.text()), part("json", self.json()))
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    /// The counts differ from the second step on.
    fn picture(harm: Option<usize>) -> Picture {
        let lane = |name, counts: [u64; 3]| {
            let frame = |step: usize| Frame::new("Step.", Vec::new()).counting(counts[step]);
            Lane::new(name, 1, (0..3).map(|at| frame(at).harmful_if(harm == Some(at))).collect())
        };
        let (attempt, fix) = (lane("slow", [0, 1000, 9000]), lane("quick", [0, 1, 2]));
        Picture { legend: &[], counted: Some("swaps"), attempt, fix }
    }

    #[test]
    fn the_text_tells_of_the_harmful_step() {
        let text = picture(Some(2)).text();
        assert!(text.starts_with("The harm shows at step 3 of 3.\n\nslow\n  Step. 9,000 swaps.\n"));
    }

    #[test]
    fn a_picture_that_marks_no_harm_tells_where_the_two_part() {
        let picture = picture(None);
        assert_eq!(
            picture.text(),
            "They part at step 2 of 3.\n\nslow\n  Step. 1,000 swaps.\n  It ends with the answer 1.\n\
             \nquick\n  Step. 1 swaps.\n  It ends with the answer 1.\n"
        );
        assert!(picture.json().starts_with("{\n\"parting\": 1,\n\"counted\": \"swaps\",\n"));
    }
}
