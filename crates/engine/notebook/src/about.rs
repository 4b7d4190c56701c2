//! `problem.toml`: a problem's titles, link and limits.

use anyhow::{Context, Result};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use studylog_base::{Folder, ProblemId, StatedLimits};
use studylog_shelf::Entry;

use crate::{format, migrate};

/// What is not known is left out, so that no page shows a guess as a fact.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct About {
    #[serde(skip_serializing)]
    pub format: IgnoredAny,
    /// Such as `cf:4A`, whose folder is `cf-4a`. A BOJ problem has none.
    pub id: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    pub korean_title: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub link: String,
    /// How hard its site says it is, such as `Gold III`.
    pub tier: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(skip_serializing_if = "are_unknown")]
    pub limits: StatedLimits,
}

fn are_unknown(limits: &StatedLimits) -> bool {
    *limits == StatedLimits::default()
}

impl About {
    pub const FILE: &str = "problem.toml";

    pub fn read(data: &Folder) -> Result<About> {
        let about =
            migrate::read_about(&format::text_of(data, About::FILE)?).context(About::FILE)?;
        about.limits.validate().context(About::FILE)?;
        Ok(about)
    }

    /// Without the file, what the shelf or the id alone says of the problem. So a record stays whole
    /// if it is merged with the removal of its problem.
    pub(crate) fn of(id: &ProblemId, data: &Folder) -> Result<About> {
        let on_shelf = studylog_shelf::entry_for(id).map(Entry::facts).transpose()?;
        if data.has(About::FILE) {
            let mut about = About::read(data)?;
            // A copy of the shelf's two figures says nothing against its figures for each language.
            if let Some(facts) =
                on_shelf.filter(|it| about.limits == it.limits.base(id.site()).into())
            {
                about.limits = facts.limits;
            }
            return Ok(about);
        }
        let mut about = About {
            id: id.boj_number().is_none().then(|| id.to_string()),
            link: id.link().unwrap_or_default(),
            ..About::default()
        };
        if let Some(facts) = on_shelf {
            about.korean_title = Some(facts.korean_title).filter(|korean| *korean != facts.title);
            about.title = facts.title;
            about.limits = facts.limits;
        }
        Ok(about)
    }

    pub fn to_toml(&self) -> Result<String> {
        format::to_toml(self)
    }

    /// The title, with the Korean one beside it.
    pub fn full_title(&self) -> String {
        match &self.korean_title {
            Some(korean) if self.title.is_empty() => korean.clone(),
            Some(korean) => format!("{} ({korean})", self.title),
            None => self.title.clone(),
        }
    }
}
