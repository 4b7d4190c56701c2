//! JavaScript, on Node.js.

use anyhow::Result;
use studylog_base::Limits;
use studylog_system::{Os, OS};

use super::folder::{BuildFolder, Compiled, COPIES};
use crate::function::wrapper_arguments;

const WRAPPER: &str = include_str!("../../wrappers/wrapper.cjs");
const PREAMBLE: &str = include_str!("../../tools/preamble.cjs");

/// `node.exe` has a stack of 8 MB. If it is told that it has far more, it may refuse every call.
const MOST_STACK_MEGABYTES_ON_WINDOWS: u64 = 7;

pub fn compile(folder: &mut BuildFolder, limits: Limits) -> Result<Compiled> {
    let source = folder.copy_source()?;
    folder.copy_modules()?;
    // Node.js looks upwards for this file, and one above the scratch folder is not the program's.
    folder.write("package.json", "{}")?;
    if !folder.run(&["node", "--check", &source])? {
        return Ok(None);
    }
    let preamble = folder.write(format!("{COPIES}/the-preamble.cjs"), PREAMBLE)?;
    let mut stack_megabytes = folder.runtime_stack_megabytes(limits);
    if OS == Os::Windows {
        stack_megabytes = stack_megabytes.min(MOST_STACK_MEGABYTES_ON_WINDOWS);
    }
    let mut command = vec![
        "node".to_owned(),
        // The size is in kilobytes. Node's own limit must be reached before the system's.
        format!("--stack-size={}", stack_megabytes * 1000),
        "--max-semi-space-size=4".to_owned(),
        format!("--require={preamble}"),
    ];
    if let Some(function) = &folder.source.function {
        command.push(folder.write(format!("{COPIES}/the-wrapper.cjs"), WRAPPER)?);
        command.push(source);
        command.extend(wrapper_arguments(function));
    } else {
        command.push(source);
    }
    Ok(Some(command))
}
