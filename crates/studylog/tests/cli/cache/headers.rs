//! A precompiled header makes a build quicker, and nothing else.

use std::fs;

use pretty_assertions::assert_eq;

use super::CacheDir;
use crate::test_dir::{assert_verdict, can_build, finish, is_installed};

const BITS: &str = "#include <bits/stdc++.h>";
const SUM: &str = "using namespace std;
int main() { vector<int> v(2); cin >> v[0] >> v[1]; cout << accumulate(v.begin(), v.end(), 0); }";

/// Whether the builds since the last look were all told to include a header from the cache.
fn used_a_header(dir: &CacheDir) -> bool {
    let mut builds = dir.take_calls();
    builds.retain(|call| call.contains("/products"));
    assert!(!builds.is_empty());
    builds.iter().all(|call| call.contains("/studylog/headers/"))
}

#[test]
#[ignore = "starts slow compilers"]
fn a_header_is_made_once_and_changes_no_verdict() {
    if can_build("a.cpp") {
        let dir = CacheDir::new();
        // With this flag, a header that the plain build passes over is an error, and so a second build.
        dir.wrap("g++", "-Werror=invalid-pch").write("a.cpp", format!("{BITS}\n{SUM}"));
        assert_verdict(&dir.judge("a.cpp"), "AC");
        dir.take_calls();

        dir.write("a.cpp", format!("// Sum\n#include <stdio.h>\n#include<bits/stdc++.h>\n{SUM}"));
        assert_verdict(&dir.judge("a.cpp"), "AC");
        assert!(!dir.read("calls").contains("c++-header") && used_a_header(&dir));

        // The library's own checks are in the header too.
        let overrun = SUM.replace("cout", "\nv.reserve(9); v[5] = 0; cout");
        dir.write("a.cpp", format!("{BITS}\n{overrun}"));
        assert_eq!(dir.judge("a.cpp")["findings"][0]["line"], 4);
        assert!(used_a_header(&dir));

        let headers = dir.cached_files("headers");
        for (top, verdict) in [
            ("#include <iostream>\n#include <vector>", "CE"),
            ("#if 0\n#include <bits/stdc++.h>\n#endif", "CE"),
            ("// #include <bits/stdc++.h>", "CE"),
            ("// C:\\\n#include <bits/stdc++.h>", "CE"),
            ("#define size_type 0\n#include <bits/stdc++.h>", "CE"),
            ("#pragma GCC optimize(\"O3\")\n#include <bits/stdc++.h>", "AC"),
        ] {
            dir.write("a.cpp", format!("{top}\n{SUM}"));
            assert_verdict(&dir.judge("a.cpp"), verdict);
            assert!(!used_a_header(&dir), "{top}");
        }
        assert_eq!(dir.cached_files("headers"), headers);

        // A file where the cache should be rules it out.
        for slip in [SUM.replace("v(2);", "v(2)"), SUM.replace("cout <<", "cout >>")] {
            dir.write("a.cpp", format!("{BITS}\n{slip}"));
            let plain =
                finish(dir.judging("a.cpp").env("XDG_CACHE_HOME", dir.path("a.cpp"))).json();
            assert_verdict(&plain, "CE");
            assert_eq!(dir.judge("a.cpp"), plain);
        }

        for header in headers.iter().filter(|path| path.extension().is_some_and(|it| it == "gch")) {
            let mut bytes = fs::read(header).unwrap();
            bytes[1 << 20..].fill(0x55);
            fs::write(header, bytes).unwrap();
        }
        dir.write("a.cpp", format!("{BITS}\n{SUM}\nint unused;"));
        dir.take_calls();
        assert_verdict(&dir.judge("a.cpp"), "AC");
        assert!(dir.read("calls").contains("c++-header") && used_a_header(&dir));
    }
}

#[test]
#[ignore = "starts slow compilers"]
fn clang_gets_one_too_where_its_library_lacks_the_header() {
    if is_installed("clang++") {
        let dir = CacheDir::new();
        dir.wrap("clang++", "-stdlib=libc++").write("a.cpp", format!("{BITS}\n{SUM}"));
        let mut judging = dir.judging("a.cpp");
        judging.env("CXX", "clang++");
        assert_verdict(&finish(&mut judging).json(), "AC");
        assert!(used_a_header(&dir));
        assert_eq!(dir.outcome_of(&mut judging), ("AC".to_owned(), false));
    }
}

#[test]
#[ignore = "starts slow compilers"]
fn testlib_is_precompiled_as_it_stands() {
    if can_build("a.cpp") {
        let dir = CacheDir::new();
        dir.wrap("g++", "-Werror=invalid-pch");
        dir.write("a.cpp", "#include \"testlib.h\"\nint main() { printf(\"%d\", answer); }");
        for (answer, verdict) in [(3, "AC"), (4, "WA")] {
            let guard = "#ifndef _TESTLIB_H_\n#define _TESTLIB_H_";
            dir.write(
                "testlib.h",
                format!("{guard}\n#include <cstdio>\nint answer = {answer};\n#endif"),
            );
            assert_verdict(&dir.judge("a.cpp"), verdict);
            assert!(used_a_header(&dir));
        }
    }
}
