//! Arguments and results as text.

use std::fmt::Write;

use anyhow::{anyhow, ensure, Result};
pub use serde_json::Value;

/// The lines of an input that hold its arguments, each after its number.
pub fn lines(input: &str) -> impl Iterator<Item = (usize, &str)> {
    let numbered = (1..).zip(input.lines().map(str::trim));
    numbered.filter(|(_, line)| !line.is_empty())
}

/// An error is a few words on what is wrong.
pub fn parse(text: &str) -> Result<Value, String> {
    serde_json::from_str(text).map_err(|error| {
        let column = error.column();
        format!(
            "`{text:.40}` is not one JSON value, such as `[1, 2]` or `\"ab\"` (see column {column})"
        )
    })
}

pub fn arguments(input: &str) -> Result<Vec<Value>> {
    let mut arguments = Vec::new();
    for (number, line) in lines(input) {
        let argument = parse(line).map_err(|why| anyhow!("line {number}: {why}"))?;
        ensure!(!has_object(&argument), "line {number}: an argument cannot hold a `{{…}}`");
        arguments.push(argument);
    }
    ensure!(!arguments.is_empty(), "there is no argument; write one JSON value on each line");
    Ok(arguments)
}

fn has_object(value: &Value) -> bool {
    value.is_object() || value.as_array().is_some_and(|items| items.iter().any(has_object))
}

/// An input as it is stored, from one with any spacing.
pub fn canonical(input: &str) -> Result<String> {
    Ok(input_of(&arguments(input)?))
}

/// The input that passes these arguments, in the one spelling that is stored.
pub fn input_of(arguments: &[Value]) -> String {
    let mut input = String::new();
    for argument in arguments {
        // Writing to a string cannot fail.
        let _ = writeln!(input, "{argument}");
    }
    input
}

/// A value with a space after each comma, as people write it. The text need not be whole.
pub fn spaced(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut is_in_string = false;
    let mut is_escaped = false;
    let mut letters = value.chars().peekable();
    while let Some(letter) = letters.next() {
        text.push(letter);
        if letter == '"' && !is_escaped {
            is_in_string = !is_in_string;
        }
        is_escaped = letter == '\\' && !is_escaped;
        if letter == ',' && !is_in_string && letters.peek() != Some(&' ') {
            text.push(' ');
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn only_a_comma_outside_a_string_gets_a_space() {
        assert_eq!(spaced(r#"[[1,2],[3, 4]]"#), "[[1, 2], [3, 4]]");
        assert_eq!(spaced(r#"["a,b","\",","\\",","]"#), r#"["a,b", "\",", "\\", ","]"#);
    }

    #[test]
    fn spacing_and_blank_lines_do_not_change_an_input() {
        let typed = canonical(" [1,\t2] \r\n\n\" a\"").unwrap();
        assert_eq!(typed, "[1,2]\n\" a\"\n");
    }

    #[test]
    fn a_line_that_is_no_value_is_named() {
        let error = arguments("1\n\n[1, 2], 3").unwrap_err().to_string();
        assert!(error.starts_with("line 3: `[1, 2], 3` is not one JSON value"), "{error}");
    }
}
