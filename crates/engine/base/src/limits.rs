//! Time and memory limits: what a statement says, and what a program is then allowed.
//!
//! The two differ, because some sites give slow languages extra time and memory. A statement may
//! deny the extra, or give a language figures of its own. They are separate types, so that the
//! extra can be neither forgotten nor added twice.

use std::collections::BTreeMap;

use anyhow::{ensure, Result};
use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::site::Site;

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub seconds: f64,
    pub megabytes: u64,
}

impl Limits {
    /// What an idle JVM or Node.js holds here. Charging it would fail right programs on a 32 MB
    /// problem.
    pub const RUNTIME_MEGABYTES: u64 = 40;

    pub fn with_time_scaled(self, factor: f64) -> Limits {
        // To the microsecond, or a report would show 0.1 × 3 + 2 as 2.3000000000000003.
        Limits { seconds: (self.seconds * factor * 1e6).round() / 1e6, ..self }
    }

    /// For a reference or a generator. It may be slow: that is what makes it easy to get right.
    pub fn generous(self) -> Limits {
        Limits { seconds: (self.seconds * 5.0).max(10.0), megabytes: self.megabytes.max(2048) }
    }
}

/// The limits as a statement gives them. Where it is not known to give one, the usual one holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatedLimits {
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_extra_time: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_extra_memory: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    by_language: BTreeMap<Language, LanguageLimits>,
    /// How many times slower than the real judge this machine is. It is never stored.
    #[serde(skip)]
    pub time_factor: Option<f64>,
}

/// Figures that a statement gives one language. They get no extra.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LanguageLimits {
    seconds: Option<f64>,
    megabytes: Option<u64>,
}

impl StatedLimits {
    /// The two headline figures.
    pub fn base(&self, site: Site) -> Limits {
        let usual = site.usual_limits();
        Limits {
            seconds: self.seconds.unwrap_or(usual.seconds),
            megabytes: self.megabytes.unwrap_or(usual.megabytes),
        }
    }

    /// The figures that are known, such as "2 s, 128 MB".
    pub fn in_words(&self) -> Option<String> {
        match (self.seconds, self.megabytes) {
            (Some(seconds), Some(megabytes)) => Some(format!("{seconds} s, {megabytes} MB")),
            (Some(seconds), None) => Some(format!("{seconds} s, memory limit not known")),
            (None, Some(megabytes)) => Some(format!("{megabytes} MB, time limit not known")),
            (None, None) => None,
        }
    }

    /// Replaces the time limit, for every language.
    pub fn set_seconds(&mut self, seconds: f64) {
        self.seconds = Some(seconds);
        self.by_language.values_mut().for_each(|own| own.seconds = None);
    }

    /// Replaces the memory limit, for every language.
    pub fn set_megabytes(&mut self, megabytes: u64) {
        self.megabytes = Some(megabytes);
        self.by_language.values_mut().for_each(|own| own.megabytes = None);
    }

    /// Every figure that a program in `language` is judged by, and no other language's.
    pub fn only_for(mut self, site: Site, language: Language) -> StatedLimits {
        let base = self.base(site);
        self.seconds = Some(base.seconds);
        self.megabytes = Some(base.megabytes);
        self.by_language.retain(|&key, own| key == language && *own != LanguageLimits::default());
        self
    }

    pub fn validate(&self) -> Result<()> {
        let own_seconds = self.by_language.values().filter_map(|own| own.seconds);
        for seconds in own_seconds.chain(self.seconds) {
            ensure!((0.01..=600.0).contains(&seconds), "the time limit must be from 0.01 to 600 s");
        }
        let own_megabytes = self.by_language.values().filter_map(|own| own.megabytes);
        for megabytes in own_megabytes.chain(self.megabytes) {
            let is_in_range = (1..=16384).contains(&megabytes);
            ensure!(is_in_range, "the memory limit must be from 1 to 16384 MB");
        }
        Ok(())
    }

    /// What a program in `language` may use.
    pub fn allowance(&self, site: Site, language: Language) -> Limits {
        let base = self.base(site);
        let extended = site.with_extra(base, language);
        let seconds = if self.no_extra_time { base.seconds } else { extended.seconds };
        let megabytes = if self.no_extra_memory { base.megabytes } else { extended.megabytes };

        let own = self.by_language.get(&language).copied().unwrap_or_default();
        let runtime = match language {
            Language::Java | Language::JavaScript => Limits::RUNTIME_MEGABYTES,
            // An idle PyPy holds about as much, which only BOJ's extra allows for.
            Language::PyPy if !site.has_bojs_rules() => Limits::RUNTIME_MEGABYTES,
            _ => 0,
        };
        let seconds = own.seconds.unwrap_or(seconds);
        let megabytes = own.megabytes.unwrap_or(megabytes) + runtime;
        Limits { seconds, megabytes }.with_time_scaled(self.time_factor.unwrap_or(1.0))
    }
}

impl From<Limits> for StatedLimits {
    fn from(Limits { seconds, megabytes }: Limits) -> StatedLimits {
        StatedLimits {
            seconds: Some(seconds),
            megabytes: Some(megabytes),
            ..StatedLimits::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn allowance(stated: &StatedLimits, name: &str) -> (f64, u64) {
        let limits = stated.allowance(Site::Boj, name.parse().unwrap());
        (limits.seconds, limits.megabytes)
    }

    #[test]
    fn each_language_gets_its_extra() {
        let stated = StatedLimits::default();
        assert_eq!(allowance(&stated, "c99"), (2.0, 256));
        assert_eq!(allowance(&stated, "C++23"), (2.0, 256));
        assert_eq!(allowance(&stated, "rust"), (2.0, 272));
        assert_eq!(allowance(&stated, "Python 3"), (8.0, 544));
        assert_eq!(allowance(&stated, "PyPy3"), (8.0, 640));
        assert_eq!(allowance(&stated, "java"), (5.0, 528 + 40));
        assert_eq!(allowance(&stated, "node.js"), (8.0, 512 + 40));
    }

    #[test]
    fn only_boj_and_an_unknown_site_give_extra() {
        let python = |prefix| {
            let limits =
                StatedLimits::default().allowance(Site::from_prefix(prefix), Language::Python);
            (limits.seconds, limits.megabytes)
        };
        for prefix in ["cf", "codeforces", "atcoder", "kattis", "swea", "koi"] {
            assert_eq!(python(prefix), (2.0, 256), "{prefix}");
        }
        assert_eq!([python("boj"), python("class")], [(8.0, 544); 2]);
        let pypy = StatedLimits::default().allowance(Site::Codeforces, Language::PyPy);
        assert_eq!((pypy.seconds, pypy.megabytes), (2.0, 256 + 40));
    }

    #[test]
    fn a_statement_can_deny_the_extra_or_give_its_own_figures() {
        let mut stated = StatedLimits { no_extra_time: true, ..StatedLimits::default() };
        assert_eq!(allowance(&stated, "python3"), (2.0, 544));
        stated.no_extra_memory = true;
        let own = LanguageLimits { seconds: Some(3.0), megabytes: Some(300) };
        stated.by_language.insert(Language::PyPy, own);
        assert_eq!(allowance(&stated, "python3"), (2.0, 256));
        assert_eq!(allowance(&stated, "pypy3"), (3.0, 300));
        stated.set_megabytes(64);
        assert_eq!(allowance(&stated, "pypy3"), (3.0, 64));
    }
}
