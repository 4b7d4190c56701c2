//! A whole run of a function after an edit, beside that of the same code on standard input.
//!
//! The two have one description, one reference and the same limits, so only the wrapper differs.

#[expect(dead_code, reason = "The programs here are not those for 2206.")]
mod editing;

use std::fs;

use anyhow::Result;
use editing::{median, Editing, STUDYLOG};

const ROUNDS: usize = 3;

const SIGNATURE: &str = "solution(numbers: int[]) -> int\n";
const DESCRIPTION: &str = "n : 1..100000\nnumbers : list n of -1000..1000\n";

/// The largest sum of a run of numbers.
struct Program {
    language: &'static str,
    file: &'static str,
    function: &'static str,
    /// What makes a whole program of the function.
    main: &'static str,
}

const IN_C: Program = Program {
    language: "c11",
    file: "a.c",
    function: "#include <stdio.h>
        int solution(int a[], size_t n) {
            int best = a[0], run = 0;
            for (size_t i = 0; i < n; i++) {
                run = (run > 0 ? run : 0) + a[i];
                if (run > best) best = run;
            }
            return best;
        }\n",
    main: "int a[100000];
        int main(void) {
            int n;
            scanf(\"%d\", &n);
            for (int i = 0; i < n; i++) scanf(\"%d\", a + i);
            printf(\"%d\", solution(a, n));
        }\n",
};

const IN_CPP: Program = Program {
    language: "cpp17",
    file: "a.cpp",
    function: "#include <algorithm>\n#include <iostream>\n#include <vector>
        int solution(std::vector<int> a) {
            int best = a[0], run = 0;
            for (int x : a) best = std::max(best, run = std::max(run, 0) + x);
            return best;
        }\n",
    main: "int main() {
            std::ios::sync_with_stdio(false);
            int n;
            std::cin >> n;
            std::vector<int> a(n);
            for (int &x : a) std::cin >> x;
            std::cout << solution(a);
        }\n",
};

const IN_JAVA: Program = Program {
    language: "java",
    file: "a.java",
    function: "import java.io.*;
        class Solution {
            public int solution(int[] a) {
                int best = a[0], run = 0;
                for (int x : a) best = Math.max(best, run = Math.max(run, 0) + x);
                return best;
            }
        }\n",
    main: "class Main {
            public static void main(String[] words) throws IOException {
                BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
                int[] a = new int[Integer.parseInt(in.readLine())];
                java.util.StringTokenizer line = new java.util.StringTokenizer(in.readLine());
                for (int i = 0; i < a.length; i++) a[i] = Integer.parseInt(line.nextToken());
                System.out.println(new Solution().solution(a));
            }
        }\n",
};

const IN_JAVASCRIPT: Program = Program {
    language: "nodejs",
    file: "a.js",
    function: "function solution(a) {
            let best = a[0], run = 0;
            for (const x of a) best = Math.max(best, run = Math.max(run, 0) + x);
            return best;
        }\n",
    main: "const line = require('fs').readFileSync(0, 'utf8').split('\\n')[1];
        console.log(solution(line.split(' ').map(Number)));\n",
};

const IN_PYTHON: Program = Program {
    language: "python3",
    file: "a.py",
    function: "def solution(a):
    best, run = a[0], 0
    for x in a:
        run = max(run, 0) + x
        best = max(best, run)
    return best\n",
    main: "input()\nprint(solution(list(map(int, input().split()))))\n",
};

fn main() -> Result<()> {
    println!("| Language | As a function | On standard input | Ratio |");
    println!("|---|--:|--:|--:|");
    let in_pypy = Program { language: "pypy3", ..IN_PYTHON };
    for program in [IN_C, IN_CPP, IN_JAVA, IN_JAVASCRIPT, IN_PYTHON, in_pypy] {
        let forms = [folder_for(&program, true)?, folder_for(&program, false)?];
        let mut rounds = Vec::new();
        // The first round only fills the caches.
        for _ in 0..=ROUNDS {
            rounds.push([time(&forms[0], &program)?, time(&forms[1], &program)?]);
        }
        let [function, whole] = [0, 1].map(|form| median(rounds[1..].iter().map(|it| it[form])));
        let (language, ratio) = (program.language, function / whole);
        println!("| {language} | {function:.2} s | {whole:.2} s | {ratio:.2} |");
    }
    Ok(())
}

fn folder_for(program: &Program, is_function: bool) -> Result<Editing> {
    let text = |it: &Program| [it.function, if is_function { "" } else { it.main }].concat();
    let editing = Editing::new(program.file, text(program))?;
    let signature = if is_function { SIGNATURE } else { "" };
    fs::write(editing.path("input.txt"), [signature, DESCRIPTION].concat())?;
    fs::write(editing.path("right.c"), text(&IN_C))?;
    Ok(editing)
}

fn time(editing: &Editing, program: &Program) -> Result<std::time::Duration> {
    editing.edit()?;
    let judge = [STUDYLOG, "judge", "my:runs", program.file, "--language", program.language];
    editing.time(&[&judge[..], &["--input", "input.txt", "--reference", "right.c"]].concat())
}
