//! A build is used again until anything that went into it changes.

use std::fs::{self, File};
use std::os::unix::fs::symlink;

use pretty_assertions::assert_eq;

use super::CacheDir;
use crate::test_dir::{assert_verdict, can_build, finish, SUM_IN_C};

/// A C program that prints the macro `ANSWER`, which is right if it is 3.
fn printing_answer(top: &str) -> String {
    format!("{top}\n#include <stdio.h>\nint main() {{ printf(\"%d\", ANSWER); }}")
}

#[test]
#[ignore = "judges several times"]
fn an_edit_is_seen_even_if_it_keeps_the_size_and_the_date() {
    if can_build("a.c") {
        let dir = CacheDir::new();
        dir.wrap("gcc", "").write("a.c", printing_answer("#define ANSWER 3"));
        dir.assert_built_once(&mut dir.judging("a.c"), "AC");
        let date = fs::metadata(dir.path("a.c")).unwrap().modified().unwrap();
        dir.write("a.c", printing_answer("#define ANSWER 4"));
        File::open(dir.path("a.c")).unwrap().set_modified(date).unwrap();
        assert_verdict(&dir.judge("a.c"), "WA");
    }
}

#[test]
#[ignore = "judges several times"]
fn headers_beside_the_source_count_however_deep_they_lie() {
    if can_build("a.c") {
        let dir = CacheDir::new();
        for (folder, answer) in [("one", 3), ("two", 4)] {
            dir.write(format!("{folder}/a.c"), printing_answer("#include \"lib/outer.h\""));
            dir.write(format!("{folder}/lib/outer.h"), "#include \"../inner.h\"");
            dir.write(format!("{folder}/inner.h"), format!("#define ANSWER {answer}"));
        }
        dir.wrap("gcc", "");
        dir.assert_built_once(&mut dir.judging("one/a.c"), "AC");
        dir.assert_built_once(&mut dir.judging("two/a.c"), "WA");
        dir.write("one/inner.h", "#define ANSWER 5");
        dir.assert_built_once(&mut dir.judging("one/a.c"), "WA");
        fs::remove_file(dir.path("one/inner.h")).unwrap();
        assert_verdict(&dir.judge("one/a.c"), "CE");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_header_that_appears_counts() {
    if can_build("a.c") {
        let dir = CacheDir::new();
        let top = "#if __has_include(\"local\")\n#define ANSWER 4\n#else\n#define ANSWER 3\n#endif";
        dir.wrap("gcc", "").write("a.c", printing_answer(top));
        dir.assert_built_once(&mut dir.judging("a.c"), "AC");
        dir.write("local", "");
        dir.assert_built_once(&mut dir.judging("a.c"), "WA");

        // Here it hides one that only another header names.
        dir.write("b.c", printing_answer("#include <outer.h>")).write("first/.keep", "");
        dir.write("second/outer.h", "#include <my/inner.h>");
        dir.write("second/my/inner.h", "#define ANSWER 3");
        let mut judging = dir.judging("b.c");
        judging
            .env("CPATH", std::env::join_paths([dir.path("first"), dir.path("second")]).unwrap());
        dir.assert_built_once(&mut judging, "AC");
        dir.write("first/my/inner.h", "#define ANSWER 4");
        dir.assert_built_once(&mut judging, "WA");
        dir.write("first/my/inner.h", "#define ANSWER 3");
        dir.assert_built_once(&mut judging, "AC");
    }
}

#[test]
#[ignore = "judges several times"]
fn what_a_library_looks_for_counts_and_so_does_where_a_link_leads() {
    if can_build("a.c") {
        let dir = CacheDir::new();
        dir.wrap("gcc", "").write("a.c", printing_answer("#include <my/lib.h>"));
        let optional =
            "#if __has_include(\"local.h\")\n#include \"local.h\"\n#else\n#define ANSWER 3\n#endif";
        dir.write("1/my/lib.h", optional).write("2/my/lib.h", "#define ANSWER 4");
        symlink("1", dir.path("library")).unwrap();
        let mut judging = dir.judging("a.c");
        judging.env("C_INCLUDE_PATH", dir.path("library"));
        dir.assert_built_once(&mut judging, "AC");

        for place in ["1/local.h", "1/my/local.h", "local.h"] {
            dir.write(place, "#define ANSWER 4");
            assert_eq!(dir.outcome_of(&mut judging).0, "WA", "{place}");
            fs::remove_file(dir.path(place)).unwrap();
            assert_eq!(dir.outcome_of(&mut judging).0, "AC", "{place}");
        }
        fs::remove_file(dir.path("library")).unwrap();
        symlink("2", dir.path("library")).unwrap();
        dir.assert_built_once(&mut judging, "WA");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_program_whose_sources_cannot_be_told_is_always_built() {
    if can_build("a.c") {
        let dir = CacheDir::new();
        dir.wrap("gcc", "").write("answer.h", "#define ANSWER 3");
        for top in [
            "#define NAME(x) #x\n#include NAME(answer.h)",
            "%:include \"answer.h\"",
            "#define ANSWER (3 + 0 * __TIME__[7])",
        ] {
            dir.write("a.c", printing_answer(top));
            for _ in 0..2 {
                assert_eq!(
                    dir.outcome_of(&mut dir.judging("a.c")),
                    ("AC".to_owned(), true),
                    "{top}"
                );
            }
        }
    }
}

#[test]
#[ignore = "judges several times"]
fn the_compiler_its_flags_and_its_libraries_count() {
    if can_build("a.c") {
        let dir = CacheDir::new();
        dir.wrap("gcc", "-DANSWER=3").write("a.c", printing_answer(""));
        dir.assert_built_once(&mut dir.judging("a.c"), "AC");
        dir.assert_built_once(dir.judging("a.c").args(["--language", "c99"]), "AC");
        dir.wrap("gcc", "-DANSWER=4");
        dir.assert_built_once(&mut dir.judging("a.c"), "WA");

        dir.wrap("gcc", "").write("a.c", printing_answer("extern int ANSWER;"));
        let mut judging = dir.judging("a.c");
        judging.env("CC", "gcc -l:answer.o").env("LIBRARY_PATH", dir.path(""));
        for (answer, verdict) in [(3, "AC"), (4, "WA")] {
            dir.write("answer.c", format!("int ANSWER = {answer};"));
            let mut gcc = std::process::Command::new("gcc");
            assert_eq!(finish(gcc.args(["-c", "answer.c"]).current_dir(dir.path(""))).status, 0);
            dir.assert_built_once(&mut judging, verdict);
        }
    }
}

#[test]
#[ignore = "judges several times"]
fn a_header_that_is_saved_during_the_build_is_not_remembered_as_it_was_before() {
    if can_build("a.c") {
        let dir = CacheDir::new();
        dir.write("a.c", printing_answer("#include \"answer.h\""))
            .write("answer.h", "#define ANSWER 3");
        dir.write("wrong.h", "#define ANSWER 4");
        // While `wrong.h` is there, each build begins by saving it over the header. The plain and
        // the checked build run side by side, so a rename keeps either from reading half a file.
        let save = r#"cd "$HERE" && cp wrong.h "copy-$$" && mv "copy-$$" answer.h"#;
        dir.wrap("gcc", &format!("$(case $1 in -std*) {{ {save}; }} 2> /dev/null;; esac)"));
        assert_verdict(&finish(dir.judging("a.c").env("HERE", dir.path(""))).json(), "WA");
        fs::remove_file(dir.path("wrong.h")).unwrap();
        dir.write("answer.h", "#define ANSWER 3");
        assert_verdict(&dir.judge("a.c"), "AC");
    }
}

#[test]
#[ignore = "judges several times"]
fn a_finding_keeps_its_line_when_the_build_comes_from_the_cache() {
    if can_build("a.c") {
        let dir = CacheDir::new();
        let source = SUM_IN_C.replace("printf", "\nint *p = __builtin_malloc(4); p[b] = a; printf");
        let source = source.replace("int *p", "volatile int *p");
        dir.wrap("gcc", "").write("a.c", &source).write("copy/a.c", &source);
        let first = dir.judge("a.c");
        assert_eq!(first["findings"][0]["line"], 3);
        assert_eq!(dir.outcome_of(&mut dir.judging("copy/a.c")), ("AC".to_owned(), false));
        assert_eq!(dir.judge("copy/a.c")["findings"], first["findings"]);
    }
}

#[test]
#[ignore = "starts slow compilers"]
fn rust_modules_and_variables_count() {
    let dir = CacheDir::new();
    dir.wrap("rustc", "").write("a.rs", "mod m; fn main() { print!(\"{}\", m::ANSWER); }");
    for (answer, verdict) in [(3, "AC"), (4, "WA")] {
        dir.write("m.rs", format!("pub const ANSWER: u8 = {answer};"));
        dir.assert_built_once(&mut dir.judging("a.rs"), verdict);
    }
    dir.write("m.rs", format!("pub const ANSWER: &str = include_str!({:?});", dir.path("answer")));
    for (answer, verdict) in [("3", "AC"), ("4", "WA")] {
        dir.write("answer", answer);
        dir.assert_built_once(&mut dir.judging("a.rs"), verdict);
    }
    dir.write("m.rs", "pub const ANSWER: &str = env!(\"ANSWER\");");
    for (answer, verdict) in [("3", "AC"), ("4", "WA")] {
        assert_verdict(&finish(dir.judging("a.rs").env("ANSWER", answer)).json(), verdict);
    }
}

#[test]
#[ignore = "starts slow compilers"]
fn java_classes_and_packages_count() {
    if can_build("a.java") {
        let dir = CacheDir::new();
        let printing = |class: &str| {
            let main = "public static void main(String[] arguments)";
            format!("public class Sum {{ {main} {{ System.out.print({class}.ANSWER); }} }}")
        };
        dir.wrap("javac", "").write("Sum.java", printing("Util"));
        dir.write("other/Sum.java", printing("my.Util"));
        for (answer, verdict) in [(3, "AC"), (4, "WA")] {
            let class =
                format!("public class Util {{ public static final int ANSWER = {answer}; }}");
            dir.write("Util.java", &class)
                .write("other/my/Util.java", format!("package my; {class}"));
            dir.assert_built_once(&mut dir.judging("Sum.java"), verdict);
            assert_verdict(&dir.judge("other/Sum.java"), verdict);
        }
    }
}
