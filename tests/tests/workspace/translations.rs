//! Every chapter shows its main attempt and its fix in Python, C++ and Java, from real files.

use studylog_testkit::{diff_of_files, part, snapshot};

use crate::checkout::{crates_with_pages, read, root};

#[test]
fn each_chapter_shows_its_programs_and_their_diffs() {
    for (entry, page) in crates_with_pages() {
        let number = entry.number().unwrap();
        let folder = root().join(format!("book/src/problems/{number}"));
        let page = read(page);
        // A learner's own chapter need not have tabs.
        if !page.contains(r#"<div class="languages">"#) {
            continue;
        }
        let assert_shown = |target: String| {
            assert!(page.contains(&format!("{target}}}}}")), "{number} does not include {target}");
        };

        let mut diffs = String::new();
        for extension in ["py", "cpp", "java"] {
            assert_shown(format!("{number}/attempt.{extension}"));
            let attempt = folder.join("attempt").with_extension(extension);
            let fix = folder.join("fix").with_extension(extension);
            if fix.exists() {
                assert_shown(format!("{number}/fix.{extension}"));
                assert_shown(format!("fix-{number}.snap:{extension}"));
                diffs += &part(extension, diff_of_files(&read(attempt), &read(fix)));
            }
        }
        snapshot!(format!("fix-{number}"), diffs);
    }
}
