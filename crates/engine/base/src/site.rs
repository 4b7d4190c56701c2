//! The rules that differ between online judges.
//!
//! Not every site publishes its rules. Where a way of comparing answers is not known, the more
//! lenient one is taken, so that no right program is called wrong. The manual gives the sources.

use crate::answer::{Comparison, Spacing};
use crate::language::Language;
use crate::limits::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Site {
    Boj,
    Codeforces,
    AtCoder,
    Kattis,
    Swea,
    Koi,
    Programmers,
    LeetCode,
    /// Any other site gets BOJ's rules.
    Unknown,
}

impl Site {
    /// `prefix` is the part of a problem's name before the colon, in lower case.
    pub fn from_prefix(prefix: &str) -> Site {
        match prefix {
            "boj" => Site::Boj,
            "cf" | "codeforces" => Site::Codeforces,
            "atcoder" => Site::AtCoder,
            "kattis" => Site::Kattis,
            "swea" => Site::Swea,
            "koi" => Site::Koi,
            "programmers" => Site::Programmers,
            "leetcode" => Site::LeetCode,
            _ => Site::Unknown,
        }
    }

    /// The name of the site whose rules hold.
    pub fn name(self) -> &'static str {
        match self {
            Site::Boj | Site::Unknown => "BOJ",
            Site::Codeforces => "Codeforces",
            Site::AtCoder => "AtCoder",
            Site::Kattis => "Kattis",
            Site::Swea => "SWEA",
            Site::Koi => "KOI",
            Site::Programmers => "Programmers",
            Site::LeetCode => "LeetCode",
        }
    }

    pub fn has_bojs_rules(self) -> bool {
        matches!(self, Site::Boj | Site::Unknown)
    }

    /// Whether a solution is a function that the site calls, and not a program that reads an input.
    pub fn calls_functions(self) -> bool {
        matches!(self, Site::Programmers | Site::LeetCode)
    }

    /// Whether a Python program that is too slow could be submitted as PyPy instead.
    pub fn may_offer_pypy(self) -> bool {
        !matches!(self, Site::Programmers | Site::LeetCode)
    }

    /// The limits of a problem whose own are not known.
    pub fn usual_limits(self) -> Limits {
        if self.calls_functions() {
            return Limits { seconds: 10.0, megabytes: 1024 };
        }
        Limits { seconds: 2.0, megabytes: 256 }
    }

    /// The statement's limits, with the extra that the site gives a slow language.
    pub(crate) fn with_extra(self, stated: Limits, language: Language) -> Limits {
        if !self.has_bojs_rules() {
            return stated;
        }
        let Limits { seconds, megabytes } = stated;
        let (seconds, megabytes) = match language {
            Language::C(_) | Language::Cpp(_) => (seconds, megabytes),
            Language::Rust => (seconds, megabytes + 16),
            Language::Java => (seconds * 2.0 + 1.0, megabytes * 2 + 16),
            Language::Python => (seconds * 3.0 + 2.0, megabytes * 2 + 32),
            Language::PyPy => (seconds * 3.0 + 2.0, megabytes * 2 + 128),
            Language::JavaScript => (seconds * 3.0 + 2.0, megabytes * 2),
        };
        Limits { seconds, megabytes }
    }

    /// How answers are compared, unless a problem says otherwise.
    pub fn comparison(self) -> Comparison {
        let spacing = if self.has_bojs_rules() { Spacing::Boj } else { Spacing::Free };
        Comparison { spacing, ignores_case: self == Site::Kattis, ..Comparison::default() }
    }

    /// Whether each statement decides for itself if `Yes` will do for `YES`.
    pub fn may_take_yes_in_any_case(self) -> bool {
        self == Site::Codeforces
    }

    /// The macros that are defined for C and C++, and the properties that are set for Java.
    pub fn macros(self) -> &'static [&'static str] {
        match self {
            Site::Boj | Site::Unknown => &["ONLINE_JUDGE", "BOJ"],
            Site::AtCoder => &["ONLINE_JUDGE", "ATCODER"],
            Site::Koi => &["ONLINE_JUDGE", "EVAL"],
            Site::Codeforces | Site::Swea => &["ONLINE_JUDGE"],
            Site::Kattis | Site::Programmers | Site::LeetCode => &[],
        }
    }

    /// The address of a statement, if the problem's id gives it.
    pub(crate) fn link(self, id: &str) -> Option<String> {
        let is_number = id.parse::<u32>().is_ok();
        match self {
            Site::Boj if is_number => Some(format!("https://www.acmicpc.net/problem/{id}")),
            Site::Programmers if is_number => {
                Some(format!("https://school.programmers.co.kr/learn/courses/30/lessons/{id}"))
            }
            Site::Codeforces => {
                let letter = id.find(|c: char| !c.is_ascii_digit()).filter(|&index| index > 0)?;
                let (contest, index) = id.split_at(letter);
                let index = index.trim_start_matches('-').to_uppercase();
                Some(format!("https://codeforces.com/problemset/problem/{contest}/{index}"))
            }
            Site::AtCoder => {
                // Only in the regular series does a task's id start with its contest's.
                let id = id.to_lowercase();
                let (contest, _) = id.split_once('_')?;
                let series = contest.trim_end_matches(|c: char| c.is_ascii_digit());
                let is_regular = ["abc", "arc", "agc"].contains(&series);
                is_regular.then(|| format!("https://atcoder.jp/contests/{contest}/tasks/{id}"))
            }
            Site::Kattis => Some(format!("https://open.kattis.com/problems/{}", id.to_lowercase())),
            _ => None,
        }
    }
}
