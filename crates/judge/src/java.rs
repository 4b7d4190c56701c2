//! Java, whatever the package and the class are called.

use std::fs;
use std::path::Path;

use anyhow::Result;
use studylog_problem::internal::Limits;
use walkdir::WalkDir;

use crate::build::Site;
use crate::Language;

/// Returns the command that runs the program, if it builds.
pub fn build(site: &mut Site, text: &str, limits: Limits) -> Result<Option<Vec<String>>> {
    let classes = site.path("classes");
    fs::create_dir(&classes)?;
    let mut name = "Main".to_owned();
    while !compile(site, text, &name, &classes)? {
        // A public class must be in a file of its own name, and the compiler says which.
        let wanted = site.said.split_once("should be declared in a file named ");
        match wanted.and_then(|(_, rest)| rest.split_once(".java")) {
            Some((wanted, _)) if name == "Main" && is_identifier(wanted) && wanted != name => {
                name = wanted.to_owned()
            }
            _ => return Ok(None),
        }
    }
    let Some(main) = main_class(Path::new(&classes), &name)? else {
        site.said = "No class has a method `public static void main(String[] args)`.".to_owned();
        return Ok(None);
    };
    let heap = Language::heap_megabytes(limits);
    let (stack, heap) = (format!("-Xss{}m", heap.min(1024)), format!("-Xmx{heap}m"));
    let options = [
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-Dfile.encoding=UTF-8",
        "-DONLINE_JUDGE=1",
        "-DBOJ=1",
    ];
    let command = [&["java", &stack, &heap][..], &options, &["-cp", &classes, &main]].concat();
    Ok(Some(command.into_iter().map(str::to_owned).collect()))
}

fn is_identifier(name: &str) -> bool {
    name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '$')
}

fn compile(site: &mut Site, text: &str, class: &str, classes: &str) -> Result<bool> {
    let source = site.save(&format!("{class}.java"), text)?;
    let quick_and_english =
        ["-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Duser.language=en"];
    site.run(
        &[&["javac"][..], &quick_and_english, &["-encoding", "UTF-8", "-d", classes, &source]]
            .concat(),
    )
}

/// The full name of a class with a `main` method: `preferred` if it has one.
fn main_class(classes: &Path, preferred: &str) -> Result<Option<String>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(classes).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            // A class file spells out the name and the type of each method, after their lengths.
            let bytes = fs::read(&path)?;
            let has = |text: &[u8]| bytes.windows(text.len()).any(|window| window == text);
            if has(b"\x00\x04main") && has(b"([Ljava/lang/String;)V") {
                found.push(path.strip_prefix(classes)?.with_extension(""));
            }
        }
    }
    let main = found.iter().find(|path| path.ends_with(preferred)).or(found.first());
    Ok(main.map(|path| path.to_string_lossy().replace('/', ".")))
}
