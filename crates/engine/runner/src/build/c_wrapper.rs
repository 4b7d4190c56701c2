//! What a C or C++ function is built with, beside its own source.

use anyhow::Result;
use studylog_base::Language;

use super::c_compiler::Compiler;
use super::folder::BuildFolder;
use super::precompiled;
use crate::function::defines;
use crate::source::Source;

const HEADER: &str = include_str!("../../wrappers/wrapper.h");
const FOR_CPP: &str = include_str!("../../wrappers/wrapper.hpp");
const LEETCODE: &str = include_str!("../../wrappers/leetcode.h");
/// These are compiled apart from the program. C++ needs only the first.
pub const UNITS: [(&str, &str); 2] = [
    ("wrapper", include_str!("../../wrappers/wrapper.c")),
    ("pointers", include_str!("../../wrappers/pointers.c")),
];

/// What the site itself puts before the program.
pub fn site_preamble(source: &Source) -> String {
    if !source.is_leetcode_style() {
        return String::new();
    }
    let mut text = String::new();
    for node in ["ListNode", "TreeNode"] {
        if defines(source, node) {
            text += &format!("#define STUDYLOG_OWN_{node}\n");
        }
    }
    text + &LEETCODE.replace("#include <bits/stdc++.h>", &precompiled::whole_library())
}

/// What the added call needs. A `main` that the learner has left in gets another name.
pub fn own_preamble(language: Language) -> String {
    let for_cpp = if matches!(language, Language::Cpp(_)) { FOR_CPP } else { "" };
    format!("{HEADER}{for_cpp}#define main studylog_unused_main\n")
}

/// Returns the paths of the compiled units.
pub fn compile_units(folder: &mut BuildFolder, compiler: &Compiler) -> Result<Vec<String>> {
    folder.write("wrapper/wrapper.h", HEADER)?;
    let count = if matches!(folder.source.language, Language::Cpp(_)) { 1 } else { UNITS.len() };
    let mut objects = Vec::new();
    for (name, code) in &UNITS[..count] {
        let source = folder.write(format!("wrapper/{name}.c"), code)?;
        let object = folder.path(format!("wrapper/{name}.o"));
        let mut command = compiler.command.clone();
        command.extend(["-O1", "-w", "-c", "-o", &object, "-x", "c", &source].map(str::to_owned));
        folder.ask(&command)?;
        objects.push(object);
    }
    Ok(objects)
}
