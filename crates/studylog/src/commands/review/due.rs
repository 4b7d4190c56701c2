//! Says which mistakes are due, and when the others will be.

use anyhow::Result;
use studylog_notebook::dates::{self, Day};
use studylog_notebook::review::Reviews;
use studylog_notebook::{Log, LoggedProblem, Record};

use crate::listing::record_line;
use crate::output::{tell_notes, Reply};

/// Each mistake, with the day on which it is due. `None` comes before every day.
pub fn schedule(logged: &LoggedProblem) -> Result<Vec<(Option<Day>, &Record)>> {
    let reviews = Reviews::of(logged)?;
    let mistakes = logged.records.iter().filter(|it| logged.standing(it).is_mistake());
    Ok(mistakes.map(|record| (reviews.due_day(record), record)).collect())
}

pub fn all_that_are_due(log: &Log) -> Result<Reply> {
    let today = Some(dates::today());
    let mut due = Vec::new();
    let mut later_days = Vec::new();
    let mut troubles = Vec::new();
    for (id, place) in log.contents().problems {
        let read = log.glance_at(&id, place).and_then(|logged| {
            troubles.extend(logged.left_out.clone());
            let (now, later): (Vec<_>, Vec<_>) =
                schedule(&logged)?.into_iter().partition(|it| it.0 <= today);
            later_days.extend(later.iter().filter_map(|&(day, _)| day));
            due.extend(
                now.iter().map(|&(day, _)| day).min().map(|day| (day, lines(&logged, &now))),
            );
            Ok(())
        });
        troubles.extend(read.err().map(|error| format!("{error:#}")));
    }
    due.sort_by_key(|&(day, _)| day);

    let ending = match later_days.iter().min() {
        _ if !due.is_empty() => {
            "Solve one again from memory, and then: studylog review PROBLEM SOURCE".to_owned()
        }
        Some(next) => format!("Nothing is due. The next review is on {next}."),
        None => "Nothing is due: the log has no recorded mistakes.".to_owned(),
    };
    let text: String = due.into_iter().map(|(_, lines)| lines + "\n").collect();
    let has_trouble = !troubles.is_empty();
    tell_notes(troubles);
    Ok(Reply::shown(&format!("{text}{ending}\n")).troubled_if(has_trouble))
}

/// The causes are left out, since they would give the answer away.
pub fn lines(logged: &LoggedProblem, mistakes: &[(Option<Day>, &Record)]) -> String {
    let mut text =
        format!("{} {}", logged.heading(), logged.about.link).trim_end().to_owned() + "\n";
    for (day, record) in mistakes {
        let verdict = logged.standing(record).verdict().to_string();
        let date = dates::in_words(record.info.date);
        let due = day.map_or("now".to_owned(), |day| day.to_string());
        text += &record_line(&verdict, &record.name, &format!("{date}, due {due}\n"));
    }
    text
}
