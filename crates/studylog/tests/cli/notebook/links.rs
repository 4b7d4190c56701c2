//! The links in the learner's notes, when a page moves or goes.

use pretty_assertions::assert_eq;

use super::own_log;

const NOTES: &str = "\
[From the top](/problems/class-sum/NAME.md), [beside](class-sum/NAME.md#notes), [built](./class-sum/NAME.html \"Title\") and [by name][it].
<a href=\"../problems/class-sum/NAME.md\">In HTML</a> [Another problem's](class-other/실수.md)
{{#include ../../../problems/class-sum/recorded/NAME/program.kt}}

    [In code](class-sum/실수.md)

[it]: <class-sum/NAME.md>
";

#[test]
fn links_follow_a_rename_and_remove_names_those_that_are_left() {
    let dir = own_log();
    dir.write("a.kt", "").run("record class:sum a.kt --verdict WA --name 실수");
    let notes = "book/src/problems/notes.md";
    dir.write(notes, NOTES.replace("NAME", "실수"));
    dir.write("README.md", "[Encoded](book/src/problems/class-sum/%EC%8B%A4%EC%88%98.md)\r\n");

    dir.run("rename class:sum 실수 slip").assert_says(0, "notes.md follow the new name");
    assert_eq!(dir.read(notes), NOTES.replace("NAME", "slip"));
    assert_eq!(dir.read("README.md"), "[Encoded](book/src/problems/class-sum/slip.md)\r\n");

    let said = dir.run("remove class:sum slip --yes").stderr;
    assert!(
        said.contains(&format!("Line 7 of {notes} still links to class-sum/slip.md")),
        "{said}"
    );
    assert_eq!(said.matches("still links").count(), 8, "{said}");
}
