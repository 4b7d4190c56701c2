//! The scratch folder of one build, and the tools that are run in it.
//!
//! A copy of the source is built, so that saving the original in the meantime changes nothing, and
//! nothing is written beside it. Where the system allows it, the original's folder is reached through
//! a link.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Component, Path, PathBuf, MAIN_SEPARATOR_STR};

use anyhow::{bail, Context, Result};
use studylog_base::text::{visible, with_slashes, ENCODING_HINT};
use studylog_base::{Language, Limits, Site};
use studylog_system::{as_argument, environment, link_to_folder, Ending, Job, Runner};
use tempfile::TempDir;

use crate::aliases::Aliases;
use crate::companions::companions;
use crate::function::{self, Wrapper};
use crate::install;
use crate::source::{Source, Undecoded};

const COMPILER_LIMITS: Limits = Limits { seconds: 60.0, megabytes: 4096 };
/// gcc asks for this much. Node.js gives it to each of its threads, so it must not be huge.
const COMPILER_STACK_BYTES: u64 = 64 << 20;
const COMPILER_OUTPUT_LIMIT: usize = 1 << 20;

/// With a hyphen, no `import` or `mod` can mean the copy in place of a file beside the original.
pub const COPY_STEM: &str = "the-program";
pub const COPIES: &str = "copies";
/// What the compiler makes, which is all that the cache keeps.
pub const PRODUCTS: &str = "products";
const LINK: &str = "beside";

/// The words of the command that runs a program, or `None` if it does not compile.
pub type Compiled = Option<Vec<String>>;

pub struct BuildFolder<'a> {
    pub source: &'a Source,
    pub site: Site,
    /// What the last tool printed.
    pub output: String,
    /// What the compiler of C or C++ printed, if it gave a warning.
    pub warnings: String,
    /// Whether the program has all the stack that it can need, whatever the machine's limit is.
    pub has_enough_stack: bool,
    /// Variables that the program needs when it runs.
    pub environment: Vec<(String, String)>,
    /// For Python: the names of the modules in its standard library.
    pub standard_modules: Vec<String>,
    /// The name and the version of a C or C++ compiler that has refused the source.
    pub compiler: Option<String>,
    /// What the build has found out for a function's wrapper.
    pub wrapper: Wrapper,
    /// Whether the source compiles, but has no function that can be called.
    pub is_unfit: bool,
    pub uses_cache: bool,
    /// Those of the build that made the products, if they come from the cache.
    pub first_aliases: Option<Aliases>,
    pub runner: &'a mut Runner,
    root: PathBuf,
    beside: Option<PathBuf>,
    /// Below `root`.
    copy_folder: PathBuf,
    /// The path of the source's copy.
    copy: String,
}

impl<'a> BuildFolder<'a> {
    pub fn new(runner: &'a mut Runner, source: &'a Source, site: Site) -> Result<Self> {
        let root = TempDir::with_prefix_in("build-", runner.scratch())?.keep();
        fs::create_dir(root.join(PRODUCTS)).context("cannot write to the scratch folder")?;
        let beside = source.folder.as_ref().map(|folder| link_to_folder(folder, root.join(LINK)));
        Ok(BuildFolder {
            source,
            site,
            warnings: String::new(),
            has_enough_stack: false,
            output: String::new(),
            environment: Vec::new(),
            standard_modules: Vec::new(),
            compiler: None,
            wrapper: Wrapper { file: source.name.clone(), ..Wrapper::default() },
            is_unfit: false,
            uses_cache: true,
            first_aliases: None,
            runner,
            root,
            beside: beside.transpose().context("cannot write to the scratch folder")?,
            copy_folder: copy_folder_of(source)?,
            copy: String::new(),
        })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn path(&self, name: impl AsRef<Path>) -> String {
        // Its parts are joined again, so that it has only this system's separator.
        PathBuf::from_iter(self.root.join(name).components()).to_string_lossy().into_owned()
    }

    pub fn product(&self, name: &str) -> String {
        self.path(Path::new(PRODUCTS).join(name))
    }

    /// The path of what a compiler of C, C++ or Rust makes.
    pub fn executable(&self) -> String {
        self.product(&format!("main{EXE_SUFFIX}"))
    }

    /// The path of the original's folder, if the files there may be used.
    pub fn beside(&self) -> Option<String> {
        self.beside.as_ref().map(|path| path.to_string_lossy().into_owned())
    }

    /// Writes a file, and returns its path.
    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<String> {
        let path = self.root.join(&name);
        let written = fs::create_dir_all(path.parent().unwrap_or(&self.root))
            .and_then(|()| fs::write(&path, bytes));
        written.context("cannot write to the scratch folder")?;
        Ok(self.path(name))
    }

    pub fn copy_source(&mut self) -> Result<String> {
        self.copy_source_as(COPY_STEM)
    }

    pub fn copy_source_as(&mut self, stem: &str) -> Result<String> {
        let name = format!("{stem}.{}", self.source.language.extension());
        self.copy = self.write(self.copy_folder.join(name), self.source.for_compiler())?;
        Ok(self.copy.clone())
    }

    /// For Rust and JavaScript, which have no search path.
    pub fn copy_modules(&self) -> Result<()> {
        companions(self.source)?.iter().try_for_each(|path| self.copy_module(path).map(drop))
    }

    /// Copies another file of the program, decoded as the source is. Returns its copy's path.
    pub fn copy_module(&self, path: &Path) -> Result<String> {
        let module = Source::read(path, Some(self.source.language), self.source.encoding)?;
        if let Some(Undecoded::InCode { line }) = module.undecoded() {
            bail!("line {line} of {path:?} is not UTF-8; {ENCODING_HINT}");
        }
        self.write(copy_folder_of(&module)?.join(&module.name), module.for_compiler())
    }

    /// Whether a path goes through this folder, or through the folder of the original source.
    pub fn leads_to(&self, path: &Path) -> bool {
        let mut folders = [&self.root].into_iter().chain(&self.beside);
        folders.any(|folder| path.starts_with(folder))
    }

    /// The stack of a program in Java or JavaScript, whose runtime sets its own limit.
    pub fn runtime_stack_megabytes(&self, limits: Limits) -> u64 {
        let megabytes = (limits.megabytes - Limits::RUNTIME_MEGABYTES).min(1024);
        if self.source.function.is_some() {
            return function::stack_megabytes(megabytes);
        }
        megabytes
    }

    pub fn aliases(&self) -> Aliases {
        if let Some(aliases) = &self.first_aliases {
            return aliases.clone();
        }
        let mut aliases = vec![(self.copy.clone(), self.source.name.clone())];
        for folder in self.beside().into_iter().chain([self.path(&self.copy_folder)]) {
            // gcc joins names with a slash on every system.
            aliases.push((folder.clone() + "/", String::new()));
            aliases.push((folder + MAIN_SEPARATOR_STR, String::new()));
        }
        aliases.push((self.path(COPIES), drive_of(self.source)));
        // A tool may also name a path as it was given, with slashes, or by its last part.
        for (path, name) in aliases.clone() {
            let as_given = as_argument(&path, self.runner.scratch());
            for form in [with_slashes(&path), with_slashes(&as_given), as_given] {
                if form != path {
                    aliases.push((form, name.clone()));
                }
            }
        }
        let bare_copy = format!("{COPY_STEM}.{}", self.source.language.extension());
        aliases.push((bare_copy, self.source.name.clone()));
        Aliases(aliases)
    }

    /// Runs a tool, and returns whether it succeeded.
    pub fn run(&mut self, command: &[impl AsRef<str>]) -> Result<bool> {
        let environment = match self.source.language {
            Language::C(_) | Language::Cpp(_) | Language::Rust => {
                environment::for_native_compilers()
            }
            _ => Vec::new(),
        };
        let job = Job {
            command: command.iter().map(|word| word.as_ref().to_owned()).collect(),
            environment,
            limits: COMPILER_LIMITS,
            stack_bytes: Some(COMPILER_STACK_BYTES),
            output_limit: COMPILER_OUTPUT_LIMIT,
        };
        let tool = &job.command[0];
        let output = match self.runner.run(&job, "") {
            Err(error) if which::which(tool).is_err() => {
                bail!("{error:#}. {}", install::advice(self.source.language))
            }
            output => output?,
        };
        self.output = visible(&[output.stderr, output.stdout].concat()).into_owned();
        match output.exit.ending {
            Ending::Exited(status) => return Ok(status == 0),
            Ending::Crashed(_) => bail!("`{tool}` crashed or was killed\n{:.2000}", self.output),
            Ending::Idle | Ending::Untimed => bail!("`{tool}` hangs\n{:.2000}", self.output),
            // A source can cause these, and a real judge limits its compiler too.
            Ending::OutOfTime | Ending::OutOfMemory | Ending::TooMuchOutput => {}
        }
        self.output += "\nThe compiler was stopped: it needed too much time, memory or output.";
        Ok(false)
    }

    /// Asks a tool about itself, which has to work whatever the source is.
    pub fn ask(&mut self, command: &[impl AsRef<str>]) -> Result<String> {
        if !self.run(command)? {
            let tool = command[0].as_ref();
            let advice = install::advice(self.source.language);
            bail!("`{tool}` does not work:\n{:.2000}\n{advice}", self.output.trim_end());
        }
        Ok(std::mem::take(&mut self.output))
    }
}

/// Such as `C:`. It is empty on a system that has no drives.
fn drive_of(source: &Source) -> String {
    let folder = source.folder.as_ref().and_then(|folder| dunce::canonicalize(folder).ok());
    match folder.as_ref().and_then(|folder| folder.components().next()) {
        Some(Component::Prefix(drive)) => drive.as_os_str().to_string_lossy().into_owned(),
        _ => String::new(),
    }
}

/// In Rust and JavaScript, copies lie as their originals do, so that a module's path such as
/// `../lib.js` still leads to it.
fn copy_folder_of(source: &Source) -> Result<PathBuf> {
    let mut path = PathBuf::from(COPIES);
    if let (Some(folder), Language::Rust | Language::JavaScript) = (&source.folder, source.language)
    {
        let folder = dunce::canonicalize(folder)?;
        path.extend(folder.components().filter(|part| matches!(part, Component::Normal(_))));
    }
    Ok(path)
}
