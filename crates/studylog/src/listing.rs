//! A problem as `list` shows it. Serialised, this is the output of `list --json`, whose keys must stay.

use serde::Serialize;
use studylog_base::{Language, StatedLimits, Verdict};
use studylog_notebook::dates::day_of;
use studylog_notebook::{LoggedProblem, Record, Standing};
use unicode_width::UnicodeWidthStr;

const NAME_COLUMNS: usize = 19;

#[derive(Serialize)]
pub struct ListedProblem {
    problem: String,
    title: String,
    korean_title: Option<String>,
    link: Option<String>,
    tier: Option<String>,
    limits: Option<ListedLimits>,
    default_solution: Option<String>,
    /// Those in Rust, and then the records, the oldest first.
    pub programs: Vec<ListedProgram>,
    #[serde(skip)]
    heading: String,
    #[serde(skip)]
    limits_in_words: Option<String>,
}

#[derive(Serialize)]
struct ListedLimits {
    seconds: Option<f64>,
    megabytes: Option<u64>,
}

#[derive(Serialize, Default)]
pub struct ListedProgram {
    name: String,
    /// False for a solution or an attempt in the problem's crate.
    pub is_recorded: bool,
    /// `solution`, `failed`, `refuted` or `unchecked`.
    status: &'static str,
    /// Ours as things stand today, or the real judge's where we have none against it.
    pub verdict: String,
    site_verdict: Option<String>,
    /// What must be said beside the verdict, such as "not proved".
    caveat: Option<String>,
    is_proved: bool,
    pub date: Option<String>,
    pub tags: Vec<String>,
    cause: Option<String>,
    language: Option<Language>,
    #[serde(skip)]
    pub theirs: Option<Verdict>,
    /// Where an attempt in Rust comes from.
    #[serde(skip)]
    origin: Option<String>,
}

impl ListedProblem {
    pub fn of(logged: &LoggedProblem) -> ListedProblem {
        let in_rust = |name: &str, status, verdict: Verdict| ListedProgram {
            name: name.to_owned(),
            status,
            verdict: verdict.to_string(),
            is_proved: verdict == Verdict::Accepted,
            language: Some(Language::Rust),
            ..ListedProgram::default()
        };
        let rust_programs = logged.rust_programs();
        let mut programs = Vec::new();
        for solution in rust_programs.solutions {
            programs.push(in_rust(solution.name, "solution", Verdict::Accepted));
        }
        for attempt in rust_programs.attempts {
            programs.push(ListedProgram {
                cause: Some(attempt.cause.to_owned()),
                origin: Some(attempt.origin.to_string()),
                is_proved: false,
                ..in_rust(attempt.name, "failed", attempt.verdict)
            });
        }
        programs.extend(logged.records.iter().map(|record| ListedProgram::of(logged, record)));

        let about = &logged.about;
        let StatedLimits { seconds, megabytes, .. } = about.limits;
        let limits_in_words = about.limits.in_words();
        let recorded_default = || logged.default_solution().map(|record| record.name.clone());
        ListedProblem {
            problem: logged.id.to_string(),
            title: about.title.clone(),
            korean_title: about.korean_title.clone(),
            link: Some(about.link.clone()).filter(|link| !link.is_empty()),
            tier: about.tier.clone(),
            limits: limits_in_words.is_some().then_some(ListedLimits { seconds, megabytes }),
            limits_in_words,
            default_solution: rust_programs
                .default
                .map(|it| it.name.to_owned())
                .or_else(recorded_default),
            programs,
            heading: logged.heading(),
        }
    }

    /// In a whole listing the solutions share a line. In a filtered one, each has its own.
    pub fn text(&self, is_whole: bool) -> String {
        let limits = self.limits_in_words.clone();
        let facts = Vec::from_iter(limits.into_iter().chain(self.tier.clone())).join(", ");
        let mut text =
            format!("{}{}{facts}\n", self.heading, if facts.is_empty() { "" } else { ": " });

        let (solutions, others): (Vec<_>, Vec<_>) =
            self.programs.iter().partition(|it| is_whole && it.status == "solution");
        if !solutions.is_empty() {
            let names: Vec<_> = solutions.iter().map(|solution| solution.as_a_solution()).collect();
            text += &format!("  solutions: {}\n", names.join(", "));
        } else if is_whole && self.default_solution.is_none() {
            text += "  unsolved\n";
        }
        text.extend(others.iter().map(|program| program.line()));
        text
    }
}

impl ListedProgram {
    fn of(logged: &LoggedProblem, record: &Record) -> ListedProgram {
        let info = &record.info;
        let standing = logged.standing(record);
        ListedProgram {
            name: record.name.clone(),
            is_recorded: true,
            status: match standing {
                Standing::Failed { .. } => "failed",
                Standing::Refuted(_) => "refuted",
                Standing::Solution { .. } => "solution",
                Standing::Unchecked => "unchecked",
            },
            verdict: standing.verdict().to_string(),
            site_verdict: info.site_verdict.clone(),
            caveat: logged.caveat(record),
            is_proved: standing == Standing::Solution { is_checked: true, is_trusted: true },
            date: day_of(info.date).map(|day| day.to_string()),
            tags: logged.tags_of(record),
            cause: info.cause.clone(),
            language: record.language().ok(),
            theirs: record.site_verdict(),
            origin: None,
        }
    }

    fn as_a_solution(&self) -> String {
        let recorded = if self.is_recorded { " (recorded)" } else { "" };
        let caveat = self.caveat.as_ref().map(|caveat| format!(" [{caveat}]"));
        format!("{}{recorded}{}", self.name, caveat.unwrap_or_default())
    }

    fn line(&self) -> String {
        let mut words = Vec::from_iter(self.is_recorded.then(|| "(recorded)".to_owned()));
        words.extend(self.date.clone());
        words.extend(self.caveat.iter().map(|caveat| format!("[{caveat}]")));
        words.extend(self.cause.clone());
        words.extend(self.origin.iter().map(|origin| format!("({origin})")));
        words.extend(self.tags.iter().map(|tag| format!("#{tag}")));
        let line = record_line(&self.verdict, &self.name, &words.join(" "));
        line.trim_end().to_owned() + "\n"
    }
}

/// Names are padded by their width on a terminal, where a Hangul syllable takes two columns.
pub fn record_line(verdict: &str, name: &str, rest: &str) -> String {
    let padding = " ".repeat(NAME_COLUMNS.saturating_sub(name.width()));
    format!("  {verdict:<3} {name}{padding} {rest}")
}
