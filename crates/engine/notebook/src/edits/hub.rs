//! Reads a repository that the BaekjoonHub extension has filled.
//!
//! Each accepted problem is a folder with a `README.md`, a source for each language, and perhaps its
//! samples. The usual folder is `백준/Gold/2206. 제목`, but a user can have any other, so the README
//! comes first. Only the facts at its top and the table of examples are read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use studylog_base::text::{read_file, visible, with_plain_line_ends};
use studylog_base::{Language, ProblemId};
use walkdir::WalkDir;

use crate::dates::{self, Datetime};
use crate::example_table::ExampleTable;
use crate::names::{self, folded};

/// Our name for each site, its folder, and the start of its links.
const SITES: [(&str, &str, &str); 4] = [
    ("boj", "백준", "https://www.acmicpc.net/"),
    ("programmers", "프로그래머스", "https://school.programmers.co.kr/"),
    ("programmers", "프로그래머스", "https://programmers.co.kr/"),
    ("swea", "swea", "https://swexpertacademy.com/"),
];

/// Paths start at the top of the repository.
pub struct Solved {
    pub id: ProblemId,
    pub title: String,
    pub link: Option<String>,
    pub tier: Option<String>,
    pub tags: Vec<String>,
    pub date: Option<Datetime>,
    pub sources: Vec<PathBuf>,
    /// Each input with its answer.
    pub samples: Vec<[PathBuf; 2]>,
    /// Those in the README, which only a function has.
    pub example_tables: Vec<ExampleTable>,
}

/// The paths that were passed over, by the reason.
pub type Skipped = BTreeMap<String, Vec<PathBuf>>;

pub fn skip(skipped: &mut Skipped, reason: impl ToString, path: &Path) {
    skipped.entry(reason.to_string()).or_default().push(path.to_owned());
}

pub fn read(top: &Path, skipped: &mut Skipped) -> Result<Vec<Solved>> {
    ensure!(top.is_dir(), "{top:?} is not a folder");
    let top = &dunce::canonicalize(top)?;
    let mut solved = Vec::new();
    for (folder, files) in files_by_folder(top, skipped) {
        match read_folder(top, &folder, &files, skipped) {
            Ok(problem) => solved.push(problem),
            // The repository's own README and licence are no surprise.
            Err(_) if folder.as_os_str().is_empty() => {}
            Err(reason) => skip(skipped, format!("{reason:#}"), &folder),
        }
    }
    Ok(solved)
}

fn files_by_folder(top: &Path, skipped: &mut Skipped) -> BTreeMap<PathBuf, Vec<PathBuf>> {
    let relative = |path: &Path| path.strip_prefix(top).unwrap_or(path).to_owned();
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    let walk = WalkDir::new(top).min_depth(1).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|it| !it.file_name().as_encoded_bytes().starts_with(b".")) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) if entry.file_type().is_file() => {
                let folder = relative(entry.path().parent().unwrap_or(top));
                folders.entry(folder).or_default().push(relative(entry.path()));
            }
            // A link could lead to any file of this machine, which would then be published.
            Ok(entry) => {
                skip(skipped, "it is a link or the like, and not a file", &relative(entry.path()))
            }
            Err(error) => {
                skip(skipped, "it cannot be read", &relative(error.path().unwrap_or(top)))
            }
        }
    }
    folders
}

fn read_folder(
    top: &Path,
    folder: &Path,
    files: &[PathBuf],
    skipped: &mut Skipped,
) -> Result<Solved> {
    let (readmes, others): (Vec<_>, Vec<_>) =
        files.iter().partition(|it| name_of(it).eq_ignore_ascii_case("readme.md"));
    let readme =
        readmes.first().map(|path| read_file(&top.join(path))).transpose()?.unwrap_or_default();
    let readme = with_plain_line_ends(plain_spaces(&visible(&readme)));
    let facts = readme.split("### 문제 설명").next().unwrap_or_default();
    let link = facts.split_once("[문제 링크](").and_then(|(_, rest)| rest.split(')').next());

    let name = name_of(&top.join(folder));
    let (folder_number, folder_title) = name.split_once('.').unwrap_or_default();
    let heading = Heading::in_readme(facts);
    let number = heading.as_ref().map(|it| it.number).or(folder_number.parse().ok());
    let title = heading.as_ref().map_or(folder_title, |it| it.title);
    let is_in = |site_folder: &str| {
        top.join(folder).iter().any(|it| folded(&it.to_string_lossy()) == site_folder)
    };
    let by_link =
        SITES.iter().find(|(_, _, start)| link.is_some_and(|link| link.starts_with(start)));
    let site = by_link.or(SITES.iter().find(|(_, site_folder, _)| is_in(site_folder)));
    let (&(site, _, start), number) =
        site.zip(number).context("it is not a problem's folder from 백준, 프로그래머스 or SWEA")?;
    ensure!(has_full_marks(facts), "its README gives less than full marks");

    let samples = Vec::from_iter(others.iter().filter_map(|path| sample_at(path, files)));
    let mut sources = Vec::new();
    for path in others {
        if samples.iter().any(|sample| sample.contains(path)) {
            continue;
        }
        if is_named_as(path, title) || is_named_as(path, folder_title) {
            sources.push(path.clone());
        } else {
            skip(skipped, "it is not named as its problem, nor part of a whole sample", path);
        }
    }
    ensure!(!sources.is_empty(), "it has no source");

    let id = ProblemId::new(&format!("{site}:{number}"));
    let is_function = id.site().calls_functions();
    Ok(Solved {
        example_tables: if is_function { ExampleTable::in_statement(&readme) } else { Vec::new() },
        link: id
            .link()
            .or(link.filter(|link| link.starts_with(start)).and_then(|it| names::link(it).ok())),
        id,
        title: names::title(title).unwrap_or_default(),
        tier: heading.and_then(|heading| names::tag(heading.tier).ok()),
        tags: tags(facts),
        date: section(facts, "제출 일자").and_then(date),
        sources,
        samples,
    })
}

fn name_of(path: &Path) -> String {
    plain_spaces(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// The extension writes U+2005 for a space.
fn plain_spaces(text: &str) -> String {
    text.replace(['\u{2005}', '\u{a0}'], " ").replace('\u{feff}', "")
}

/// `input.txt` goes with `output.txt`, and `input2.txt` with `output2.txt`.
fn sample_at(input: &Path, files: &[PathBuf]) -> Option<[PathBuf; 2]> {
    let name = name_of(input);
    let number = name.strip_prefix("input")?.strip_suffix(".txt")?;
    let answer = input.with_file_name(format!("output{number}.txt"));
    let is_sample = number.chars().all(|c| c.is_ascii_digit()) && files.contains(&answer);
    is_sample.then(|| [input.to_owned(), answer])
}

/// The language that one of a source's folders names, as in `PyPy3/백준/…`.
pub fn language_of(source: &Path) -> Option<Language> {
    let usual = Language::of(source).ok()?;
    let mut named = source.parent()?.iter().filter_map(|it| name_of(it.as_ref()).parse().ok());
    named.find(|language: &Language| language.extension() == usual.extension())
}

/// Its spelling of punctuation has changed over the years, so only letters and digits count.
fn is_named_as(file: &Path, title: &str) -> bool {
    let letters = |text: &str| folded(text).replace(|c: char| !c.is_alphanumeric(), "");
    let name = name_of(file);
    let Some((stem, _)) = name.rsplit_once('.') else { return false };
    !title.is_empty() && letters(stem) == letters(title)
}

/// A README's first line, such as `# [Gold III] 제목 - 2206`.
struct Heading<'a> {
    tier: &'a str,
    title: &'a str,
    number: u32,
}

impl Heading<'_> {
    fn in_readme(facts: &str) -> Option<Heading<'_>> {
        let (tier, rest) = facts.lines().next()?.strip_prefix("# [")?.split_once(']')?;
        let (title, number) = rest.rsplit_once(" - ")?;
        Some(Heading { tier, title, number: number.trim().parse().ok()? })
    }
}

/// The first line under `### title`.
fn section<'a>(facts: &'a str, title: &str) -> Option<&'a str> {
    let (_, rest) = facts.split_once(&format!("### {title}"))?;
    rest.lines().map(str::trim).find(|line| !line.is_empty()).filter(|line| !line.starts_with('#'))
}

fn tags(facts: &str) -> Vec<String> {
    let of_boj = section(facts, "분류").into_iter().flat_map(|line| line.split(", "));
    // Programmers has a path, such as "코딩테스트 연습 > 해시".
    let of_programmers = section(facts, "구분").and_then(|line| line.rsplit('>').next());
    let tags = of_boj.chain(of_programmers).filter(|tag| !["분류 없음", "Empty"].contains(tag));
    tags.filter_map(|tag| names::tag(without_english(tag)).ok()).collect()
}

/// Older READMEs say `구현(implementation)` where newer ones say `구현`.
fn without_english(tag: &str) -> &str {
    let is_key = |key: &str| {
        key.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "_)".contains(c))
    };
    tag.rsplit_once('(').filter(|(_, key)| is_key(key)).map_or(tag, |(korean, _)| korean)
}

/// From `2024년 7월 5일 09:46:36` or `2025-02-25 16:53`.
fn date(line: &str) -> Option<Datetime> {
    let mut numbers =
        line.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse::<u32>().ok());
    let [year, month, day, hour, minute, second] =
        std::array::from_fn(|_| numbers.next().unwrap_or(0));
    dates::parse(&format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")).ok()
}

/// Programmers gives a line such as `합계: 100.0 / 100.0`.
fn has_full_marks(facts: &str) -> bool {
    let total =
        facts.split_once("합계:").and_then(|(_, rest)| rest.lines().next()?.split_once('/'));
    let figure = |text: &str| text.trim().parse::<f64>().ok();
    total
        .and_then(|(got, most)| figure(got).zip(figure(most)))
        .is_none_or(|(got, most)| got >= most)
}
