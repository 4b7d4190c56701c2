//! Java, whatever the package and the classes are called.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use studylog_base::function::Function;
use studylog_base::Limits;

use super::cached::{self, Compilation};
use super::folder::{BuildFolder, Compiled};
use super::java_classes::{main_class, read_classes, Class};
use super::{java_tools, java_wrapper, toolchain, BuildMode};
use crate::cache::Key;
use crate::companions::package_depth;
use crate::function::wrapper_arguments;

const JAVAC: [&str; 9] = [
    "javac",
    // It starts sooner with these two.
    "-J-XX:TieredStopAtLevel=1",
    "-J-XX:-UsePerfData",
    "-J-Duser.language=en",
    // It would print in the system's code page. Since Java 19 the second of these decides that.
    "-J-Dfile.encoding=UTF-8",
    "-J-Dstderr.encoding=UTF-8",
    // A trace needs the names of the variables, and a `NullPointerException` uses them too.
    "-g",
    "-encoding",
    "UTF-8",
];

const JAVA: [&str; 10] = [
    "java",
    "-XX:+UseSerialGC",
    // By default one large array can fill only two thirds of the heap.
    "-XX:NewRatio=7",
    "-XX:-UsePerfData",
    // Windows and macOS would give it the user's code page and way of writing numbers.
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Djava.io.tmpdir=.",
];

/// A product that holds the name of the file that the source was compiled as.
const OUR_FILE: &str = "our-file";

/// Returns the folder of the classes, unless the source does not compile.
pub fn compile_classes(folder: &mut BuildFolder) -> Result<Option<String>> {
    let classes = folder.product("classes");
    fs::create_dir(&classes)?;
    let function = &folder.source.function;
    let wrapper = (function, java_wrapper::OWN_FILES, java_wrapper::LEETCODE_FILES);
    let recipe = Key::of((toolchain::java(folder)?, JAVAC, wrapper));
    let is_built = cached::build(folder, Some(recipe), |folder| run_javac(folder, &classes))?;
    Ok(is_built.then_some(classes))
}

pub fn compile(folder: &mut BuildFolder, mode: BuildMode, limits: Limits) -> Result<Compiled> {
    let Some(classes) = compile_classes(folder)? else { return Ok(None) };
    let function = &folder.source.function;
    let our_file = fs::read_to_string(folder.product(OUR_FILE))?;
    let all = read_classes(Path::new(&classes), &our_file)?;
    folder.wrapper.compares_objects =
        all.iter().any(|class| class.is_ours && class.compares_objects);
    let start = match function {
        Some(function) => wrapper_start(&all, function),
        None => main_class(&all, &folder.source.name)?.map(|main| vec![main]),
    };
    let Some(start) = start else {
        folder.is_unfit = function.is_some();
        folder.output = "No class has a method `public static void main(String[] args)`.".into();
        return Ok(None);
    };

    // A JVM runs `main` in a thread of its own, whose stack has the size that is given here.
    folder.has_enough_stack = true;
    let stack_megabytes = folder.runtime_stack_megabytes(limits);
    let mut command = Vec::from(JAVA.map(str::to_owned));
    command.push(format!("-Xss{stack_megabytes}m"));
    // BOJ was reported to set its properties to 1, and Codeforces and AtCoder set theirs to true.
    let value = if folder.site.has_bojs_rules() { "1" } else { "true" };
    command.extend(folder.site.macros().iter().map(|name| format!("-D{name}={value}")));
    command.extend(java_tools::add(folder, mode, &all, classes, our_file)?);
    command.extend(start);
    Ok(Some(command))
}

/// The wrapper's class and its arguments. `None` if the program has no class `Solution`.
fn wrapper_start(all: &[Class], function: &Function) -> Option<Vec<String>> {
    let owner = all.iter().find(|it| it.is_ours && it.simple_name() == java_wrapper::SOLUTION)?;
    let classes = vec![java_wrapper::MAIN_CLASS.to_owned(), owner.name.replace('/', ".")];
    Some([classes, wrapper_arguments(function)].concat())
}

fn run_javac(folder: &mut BuildFolder, classes: &str) -> Result<Compilation> {
    // At first it is compiled alone: a `Stack.java` beside it would hide `java.util.*`'s `Stack`.
    let is_function = folder.source.function.is_some();
    let usual_stem = if is_function { java_wrapper::SOLUTION } else { "Main" };
    let mut stem = usual_stem.to_owned();
    let mut files = vec![java_wrapper::copy_source_as(folder, &stem)?];
    files.extend(java_wrapper::write_files(folder)?);
    // The wrapper joins strings, which by default costs each run the set-up of a lambda.
    let flags = if is_function { &["-XDstringConcat=inline"][..] } else { &[] };
    let mut source_path = classes.to_owned();
    let mut borrowed = Vec::new();
    // Each turn of this loop supplies one thing that the compiler has just asked for.
    loop {
        let paths = ["-cp", classes, "-sourcepath", &source_path, "-d", classes];
        let files_as_str: Vec<&str> = files.iter().map(String::as_str).collect();
        if folder.run(&[&JAVAC[..], flags, &paths, &files_as_str].concat())? {
            folder.write(folder.product(OUR_FILE), format!("{stem}.java"))?;
            // In a source path, the compiler finds files without saying which.
            let is_known = source_path == classes;
            return Ok(Compilation::Built(is_known.then(|| through_link(folder, &borrowed))));
        }
        let is_first_try = stem == usual_stem && borrowed.is_empty();
        if let Some(wanted) = wanted_stem(&folder.output).filter(|it| is_first_try && *it != stem) {
            stem = wanted;
            files[0] = java_wrapper::copy_source_as(folder, &stem)?;
            continue;
        }
        let mut missing = missing_classes(folder, &stem);
        missing.retain(|path| !borrowed.contains(path));
        for path in &missing {
            files.push(folder.copy_module(path)?);
        }
        if !missing.is_empty() {
            borrowed.extend(missing);
            continue;
        }
        let lacks_a_package = folder.output.contains("does not exist") && source_path == classes;
        let Some(beside) = folder.beside().filter(|_| lacks_a_package) else {
            return Ok(Compilation::Failed);
        };
        source_path = beside + &"/..".repeat(package_depth(&folder.source.code()));
    }
}

/// Files beside the source, by the paths that the build folder has for them.
fn through_link(folder: &BuildFolder, files: &[PathBuf]) -> Vec<PathBuf> {
    let beside = PathBuf::from(folder.beside().unwrap_or_default());
    files.iter().filter_map(|file| file.file_name()).map(|name| beside.join(name)).collect()
}

/// The files beside the source that are named as the symbols that the compiler could not find.
fn missing_classes(folder: &BuildFolder, own_stem: &str) -> BTreeSet<PathBuf> {
    let Some(home) = &folder.source.folder else { return BTreeSet::new() };
    let names = folder.output.lines().filter_map(|line| {
        // The compiler takes the `Util` of `Util.out.flush()` for a package.
        let package =
            line.split_once("error: package ").and_then(|(_, it)| it.split([' ', '.']).next());
        package.or(line.trim().strip_prefix("symbol:").and_then(|it| it.split(' ').next_back()))
    });
    let files =
        names.filter(|&name| name != own_stem).map(|name| home.join(format!("{name}.java")));
    files.filter(|path| path.is_file()).collect()
}

/// A public class must be in a file of its own name, and the compiler says which.
fn wanted_stem(output: &str) -> Option<String> {
    let (_, rest) = output.split_once("should be declared in a file named ")?;
    let (stem, _) = rest.split_once(".java")?;
    let is_identifier = stem.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '$');
    is_identifier.then(|| stem.to_owned())
}
