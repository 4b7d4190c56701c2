//! JavaScript, on Node.js.

use anyhow::Result;
use studylog_base::Limits;

use super::folder::{BuildFolder, Compiled, COPIES};
use crate::function::wrapper_arguments;

const WRAPPER: &str = include_str!("../../wrappers/wrapper.cjs");
const PREAMBLE: &str = include_str!("../../tools/preamble.cjs");

pub fn compile(folder: &mut BuildFolder, limits: Limits) -> Result<Compiled> {
    let source = folder.copy_source()?;
    folder.copy_modules()?;
    // Node.js looks upwards for this file, and one above the scratch folder is not the program's.
    folder.write("package.json", "{}")?;
    if !folder.run(&["node", "--check", &source])? {
        return Ok(None);
    }
    let preamble = folder.write(format!("{COPIES}/the-preamble.cjs"), PREAMBLE)?;
    let stack_megabytes = folder.runtime_stack_megabytes(limits);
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
