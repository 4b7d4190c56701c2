//! What is remembered of each case, so that a log can be listed without reading any.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use studylog_base::text::with_slashes;
use studylog_base::{Case, Folder};

use crate::checksum::{checksum, checksum_of_words};

pub const FILE: &str = "cases.json";

/// A case of more bytes than this takes a noticeable time to read.
const LARGE: u64 = 64 << 10;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Digest {
    /// The sizes of its two files.
    sizes: [u64; 2],
    pub(crate) with_answer: u64,
    pub(crate) without_answer: u64,
    pub(crate) input_words: u64,
    answer_words: u64,
}

impl Digest {
    pub(crate) fn of(case: &Case, sizes: [u64; 2]) -> Digest {
        let input = case.input.as_bytes();
        let answer = case.expected.as_deref().unwrap_or_default();
        Digest {
            sizes,
            with_answer: checksum(&[input, answer.as_bytes()]),
            without_answer: checksum(&[input, b"\0"]),
            input_words: checksum_of_words(&case.input),
            answer_words: checksum_of_words(answer),
        }
    }

    /// For a case that is not in the log.
    pub fn of_new(case: &Case) -> Digest {
        Digest::of(case, [0, 0])
    }

    pub(crate) fn has_input_of(&self, other: &Digest) -> bool {
        self.without_answer == other.without_answer
    }

    pub(crate) fn contradicts(&self, other: &Digest) -> bool {
        self.input_words == other.input_words && self.answer_words != other.answer_words
    }
}

#[derive(Default)]
pub(crate) struct Digests {
    /// Each is under the path of its case's input.
    pub remembered: BTreeMap<String, Digest>,
    pub written_at: Option<SystemTime>,
    /// A glance is for a list or an index. It reads only a small case that has been edited by hand.
    pub is_a_glance: bool,
}

impl Digests {
    pub fn key_of(input: &Path) -> String {
        with_slashes(input)
    }

    pub fn recall_or_make(
        &self,
        data: &Folder,
        input: &Path,
        make: impl FnOnce() -> Option<Digest>,
    ) -> Option<Digest> {
        let files = [input.to_owned(), input.with_extension("out")];
        let sizes = files.each_ref().map(|file| data.size(file));
        let remembered = self.remembered.get(&Digests::key_of(input));
        let remembered = remembered.filter(|digest| digest.sizes == sizes).copied();

        let is_large = sizes.iter().sum::<u64>() > LARGE;
        if self.is_a_glance && is_large {
            return remembered;
        }
        let is_untouched = |file| match data.modified(file) {
            Some(time) => Some(time) <= self.written_at,
            None => !data.has(file),
        };
        let may_recall = (self.is_a_glance || is_large) && files.iter().all(is_untouched);
        if may_recall && remembered.is_some() {
            return remembered;
        }
        make()
    }
}
