//! One problem's folder in the learner's copy of a collection, which has testcase.ac's layout.

mod generators;

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{ensure, Context, Result};
use studylog_base::answer::tidy;
use studylog_base::text::{read_text, with_plain_line_ends, Encoding};
use studylog_base::{Case, Language, ProblemId};
use studylog_runner::Source;
use yaml_rust2::Yaml;

pub use generators::Generators;

use crate::options::LimitChanges;
use crate::yaml;

const METADATA: &str = "metadata.yaml";
const TESTLIB: &str = "third_party/testlib";

#[derive(Clone)]
pub struct Collection {
    pub path: PathBuf,
    /// The names of its files, in order.
    names: Vec<String>,
    metadata: Yaml,
    encoding: Option<Encoding>,
}

impl Collection {
    /// `collection` may be the top of the repository, its `testcase` folder, or one site's folder.
    fn path_in(collection: &Path, problem: &ProblemId) -> Result<PathBuf> {
        ensure!(collection.is_dir(), "{collection:?} is not a folder");
        let ProblemId { prefix: site, id } = problem;
        let relative = Path::new(site).join(id);
        let stays_inside = relative.components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(
            stays_inside && !id.is_empty(),
            "{:?} cannot name a problem in a collection",
            problem.to_string()
        );

        let usual = Path::new("testcase").join(&relative);
        let mut places = vec![collection.join(&usual), collection.join(&relative)];
        if dunce::canonicalize(collection)?.ends_with(site) {
            places.push(collection.join(id));
        }
        let path = places.into_iter().find(|path| path.is_dir());
        path.with_context(|| format!("the collection {collection:?} has no {usual:?}"))
    }

    pub fn has(collection: &Path, problem: &ProblemId) -> bool {
        Collection::path_in(collection, problem).is_ok()
    }

    pub fn open(
        collection: &Path,
        problem: &ProblemId,
        encoding: Option<Encoding>,
    ) -> Result<Collection> {
        let path = Collection::path_in(collection, problem)?;
        let mut names = Vec::new();
        for entry in fs::read_dir(&path).with_context(|| format!("cannot read {path:?}"))? {
            let entry = entry?;
            if entry.path().is_file() {
                names.extend(entry.file_name().into_string().ok());
            }
        }
        names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
        names.sort();
        let mut folder = Collection { path, names, metadata: Yaml::Null, encoding };
        if folder.has_file(METADATA) {
            folder.metadata = yaml::read(&folder.path.join(METADATA), encoding)?;
        }
        Ok(folder)
    }

    fn has_file(&self, name: &str) -> bool {
        self.names.iter().any(|it| it == name)
    }

    pub fn text(&self, name: &str) -> Result<String> {
        read_text(&self.path.join(name), self.encoding).map(with_plain_line_ends)
    }

    pub fn limits(&self) -> Result<LimitChanges> {
        let seconds = self.limit("timeLimitMs")?.map(|milliseconds| milliseconds / 1000.0);
        let megabytes = self.limit("memoryLimitMb")?.map(|megabytes| megabytes as u64);
        Ok(LimitChanges { seconds, megabytes, ..LimitChanges::default() })
    }

    /// A limit of 0 stands for the default, as does one that is left out.
    fn limit(&self, key: &str) -> Result<Option<f64>> {
        let path = self.path.join(METADATA);
        let number = yaml::number(&self.metadata, key).with_context(|| format!("in {path:?}"))?;
        Ok(number.filter(|&number| number > 0.0))
    }

    pub fn has_several_answers(&self) -> bool {
        self.metadata["isSpecialJudge"].as_bool() == Some(true)
    }

    pub fn has_no_input(&self) -> bool {
        self.metadata["outputOnly"].as_bool() == Some(true)
    }

    fn language(&self, name: &str) -> Option<Language> {
        match self.metadata["codes"][name].as_str() {
            Some(tag) => tag.parse().ok(),
            None if name.ends_with(".cpp") => Some(Language::Cpp(23)),
            None => Language::of(Path::new(name)).ok(),
        }
    }

    /// The programs whose names start like this, if they are in one of our languages.
    pub fn programs(&self, prefix: &str) -> Result<Vec<Source>> {
        let testlib = dunce::canonicalize(&self.path)?
            .ancestors()
            .map(|it| it.join(TESTLIB))
            .find(|it| it.is_dir());
        let mut programs = Vec::new();
        for name in self.names.iter().filter(|name| name.starts_with(prefix)) {
            if let Some(language) = self.language(name) {
                let source = Source::read(&self.path.join(name), Some(language), self.encoding)?;
                programs.push(Source { headers: testlib.clone(), ..source });
            }
        }
        Ok(programs)
    }

    /// The right programs, those in a quick language first.
    pub fn references(&self) -> Result<Vec<Source>> {
        let mut references = self.programs("correct")?;
        references.sort_by_key(|it| !it.language.is_c_or_cpp() && it.language != Language::Rust);
        Ok(references)
    }

    /// The one program of this name, such as `checker`.
    pub fn program(&self, name: &str) -> Result<Option<Source>> {
        Ok(self.programs(&format!("{name}."))?.into_iter().next())
    }

    /// The name of each fixed input, with that of its answer if it has one.
    fn fixed(&self) -> impl Iterator<Item = (&String, Option<String>)> {
        let is_input = |name: &&String| {
            let is_program = Language::of(Path::new(name)).is_ok();
            !is_program
                && (name.contains(".in")
                    || (name.starts_with("testcase") && !name.contains(".out")))
        };
        self.names.iter().filter(is_input).map(|name| {
            let answer = name.replacen(".in", ".out", 1);
            (name, Some(answer).filter(|answer| answer != name && self.has_file(answer)))
        })
    }

    /// The fixed inputs that come with an answer.
    pub fn samples(&self) -> Result<Vec<Case>> {
        let mut samples = Vec::new();
        for (name, answer) in self.fixed() {
            if let Some(answer) = answer {
                let expected = tidy(&self.text(&answer)?);
                samples.push(Case::new(name, self.text(name)?, Some(expected)));
            }
        }
        Ok(samples)
    }

    pub fn unanswered(&self) -> impl Iterator<Item = &String> {
        self.fixed().filter(|(_, answer)| answer.is_none()).map(|(name, _)| name)
    }
}
