//! A description that starts with a signature is of a function's arguments.

use std::collections::HashSet;

use pretty_assertions::assert_eq;
use studylog_base::function::json::{self, Value};

use crate::common::{parse, required_cases};

/// Each description, with inputs that it takes and inputs that it refuses. A `;` ends a line of input.
const FORMS: [(&str, &[&str], &[&str]); 14] = [
    (
        "solution(k: int, a: int[], b: long[]) -> int
         n : 1..5, k : 1..n
         a : list n of 1..9
         b : list 2*n of 0..10^15",
        &["1;[9];[0,1000000000000000]"],
        &[
            "2;[9];[0,1]",
            "1;[9];[0]",
            "1;[];[]",
            "1;[9.5];[0,1]",
            "1;[9]",
            "1;[9];[0,1];1",
            "1;9;[0,1]",
        ],
    ),
    (
        "solution(n: int, costs: int[][]) -> int
         n : 2..9, m : n-1..n*(n-1)/2
         costs = repeat m:
           u v : 0..n-1, w : 1..10
         where simple(u, v) and connected(u, v)",
        &["3;[[0,1,5],[2,1,1]]"],
        &["3;[[0,1,5],[1,0,1]]", "3;[[0,1,5],[2,1]]", "3;[[0,1,5],[2,1,1,1]]", "3;[[0,1,5]]"],
    ),
    (
        "solution(data: int[][], col: int) -> int
         n : 1..5, m : 1..5
         data = repeat n:
           key : 1..9, rest : list m-1 of 1..9
         col : 1..m",
        &["[[1,2,3],[4,5,6]];3", "[[1]];1"],
        &["[[1,2,3],[4,5]];1", "[[1,2]];3", "[[]];1"],
    ),
    (
        "solution(brown: int, yellow: int) -> int[]
         h : 3..1251, w : h..2502-h
         brown : 2*(w+h)-4..2*(w+h)-4
         yellow : (w-2)*(h-2)..(w-2)*(h-2)",
        &["10;2", "24;24", "5000;1560001"],
        &["10;3", "9;1"],
    ),
    (
        "solution(operations: string[]) -> int[]
         n : 1..9
         operations = repeat n:
           one of:
             \"I\", x : -99..99
             \"D\", side : -1 | 1",
        &[r#"["I -16","D 1"]"#],
        &[r#"["D 2"]"#, r#"["I"]"#, r#"["I 1\nI 2"]"#, "[1]"],
    ),
    (
        "solution(queries: int[][]) -> int
         n : 1..9
         queries = repeat n:
           one of:
             add : 1, x : 1..9
             ask : 2",
        &["[[1,5],[2]]"],
        &["[[2,5]]", "[[1]]"],
    ),
    (
        "solution(begin: string, words: string[], s: string) -> int
         k : 2..4, n : 0..3
         begin : text k..k of \"a-z\"
         words : list n of text k..k of \"a-z\"
         s : text 0..5 of 'a \"\\'",
        &[r#""abc";["dog"];" a\"\\""#, r#""ab";[];"""#],
        &[r#""abc";["do"];"a""#, r#""a";[];"""#],
    ),
    (
        "solution(maps: string[], cells: char[][], numbers: int[][]) -> int
         n m : 1..3
         maps : grid n m of \"#.\"
         cells : grid n m of \"01\"
         numbers : grid m n of 0..1",
        &[r##"["#."];[["0","1"]];[[0],[1]]"##],
        &[r##"["#."];[["01"]];[[0],[1]]"##, r##"["#.","#"];[["0","1"]];[[0],[1]]"##],
    ),
    (
        "solution(people: string[][], rooms: string[][]) -> int
         n : 1..3
         people = repeat n:
           name : text 1..5 of \"a-z \", age : 1..99
         rooms = repeat 2:
           room : list 2 of text 1..1 of \"PO\"",
        &[r#"[["a b","7"]];[["P","O"],["O","O"]]"#],
        &[r#"[["a","07"]];[["P","O"],["O","O"]]"#],
    ),
    (
        "solution(triangle: int[][], flags: bool[], x: double, y: double) -> int
         n : 1..4
         triangle = repeat n as i:
           row : list i of 0..9
         flags : list n of 0..1
         x : -1.00..1.00, y : 1..3",
        &["[[7],[3,8]];[true,false];-0.25;2.0"],
        &["[[7],[3]];[true,false];0.25;2.0", "[[7]];[1];0.25;2.0", "[[7]];[true];0.125;2.0"],
    ),
    (
        "mergeKLists(lists: ListNode[]) -> ListNode
         k : 0..4
         lists = repeat k:
           n : 0..5
           values : list n of -9..9
           where sorted(values)",
        &["[[1,4],[],[2]]", "[]"],
        &["[[4,1]]", "[1]", "[[1,1,1,1,1,1]]"],
    ),
    (
        "maxDepth(root: TreeNode) -> int
         n : 0..50
         root : list n of 0..20",
        &["[3,9,20,null,null,15,7]", "[]", "[1,null,2,3]"],
        &["[1,null,null,2]", "[null,1]", "[21]", "[1,2.5]"],
    ),
    (
        "search(root: TreeNode, value: int) -> bool
         n : 1..50
         root : list n of 1..99
         where increasing(root)
         value : 1..99 mostly from root",
        &["[4,2,7,1,3];5"],
        &["[4,2,7,1,5];5"],
    ),
    (
        "find(grid: char[][], letter: char) -> int
         grid : grid 2 2 of \"a-c\"
         where count(grid, \"a\") > 0
         letter : \"a-c\"",
        &[r#"[["a","b"],["b","b"]];"c""#],
        &[r#"[["b","b"],["b","b"]];"c""#, r#"[["a","b"],["b","b"]];"ab""#],
    ),
];

fn as_input(lines: &str) -> String {
    lines.replace(';', "\n") + "\n"
}

/// The constants above are indented as this file is.
fn unindented(source: &str) -> String {
    source.replace("\n         ", "\n")
}

#[test]
fn each_form_takes_its_legal_inputs_unchanged_and_refuses_the_others() {
    for (source, legal, illegal) in FORMS {
        let description = parse(&unindented(source));
        for input in legal.iter().map(|lines| as_input(lines)) {
            let validated = description.validate(&input).map_err(|error| error.to_string());
            assert_eq!(validated, Ok(input), "{source}");
        }
        for lines in illegal {
            assert!(description.validate(&as_input(lines)).is_err(), "{source}\ntakes {lines}");
        }
    }
}

#[test]
fn every_case_and_every_smaller_input_has_the_signatures_types() {
    for (source, ..) in FORMS {
        let description = parse(&unindented(source));
        let parameters = &description.signature().unwrap().parameters;
        let cases = required_cases(&unindented(source));
        assert!(cases.len() > 20, "{source}");
        let longest = cases.iter().max_by_key(|input| input.len()).unwrap();
        for input in description.smaller(longest, 0).take(50).chain(cases.clone()) {
            let arguments = json::arguments(&input).unwrap();
            assert_eq!(arguments.len(), parameters.len());
            for (argument, parameter) in arguments.iter().zip(parameters) {
                assert!(parameter.of_type.describes(argument), "{source}\n{input}");
            }
        }
    }
}

#[test]
fn spaces_and_blank_lines_around_values_are_put_right() {
    let description =
        parse("solution(a: int[], s: string) -> int\na : list 2 of 1..9\ns : text 2..2 of \"a \"");
    assert_eq!(description.validate("\n [1,\t2] \n\n\" a\"").unwrap(), "[1,2]\n\" a\"\n");
}

#[test]
fn an_error_names_the_line_of_the_argument_and_the_row() {
    let error = parse(&unindented(FORMS[1].0)).validate("3\n[[0,1,5],[2,1,11]]\n").unwrap_err();
    assert!(error.to_string().starts_with("line 2: at [1], `11` is not an integer in 1..10."));
}

#[test]
fn trees_come_in_every_shape() {
    let description = parse("f(root: TreeNode) -> int\nn : 3..3\nroot : list n of 1..1");
    let shapes: HashSet<String> = description.cases(0).map(|case| case.input).collect();
    let all = ["[1,1,1]", "[1,1,null,1]", "[1,1,null,null,1]", "[1,null,1,1]", "[1,null,1,null,1]"];
    assert_eq!(shapes, HashSet::from(all.map(as_input)));
}

#[test]
fn a_tree_shrinks_to_the_node_that_matters() {
    let description = parse(&unindented(FORMS[11].0));
    let mut input = as_input("[3,9,20,null,null,15,7]");
    while let Some(smaller) = description.smaller(&input, 0).find(|it| it.contains("15")) {
        input = smaller;
    }
    assert_eq!(input, "[15]\n");
}

/// In how many of a hundred small cases the last argument is an item of the first.
fn percent_found(last_line: &str) -> usize {
    let head = "solution(words: string[], word: string) -> bool\nn : 3..9\n";
    let description = parse(&format!("{head}words : list n of text 8..12 of \"a-z\"\n{last_line}"));
    let is_found = |input: &String| match &json::arguments(input).unwrap()[..] {
        [Value::Array(words), word] => words.contains(word),
        _ => unreachable!(),
    };
    let small = description.cases(0).filter(|case| case.name.starts_with("small"));
    small.take(100).map(|case| case.input).filter(is_found).count()
}

#[test]
fn mostly_from_guides_the_cases_but_is_no_rule() {
    let field = "word : text 8..12 of \"a-z\"";
    assert!(percent_found(field) < 25);
    assert!((70..100).contains(&percent_found(&format!("{field} mostly from words"))));

    let source = "n : 1..10^9 mostly from 5..7";
    let cases = required_cases(source);
    assert!(cases.contains(&"1000000000\n".to_owned()) && parse(source).validate("8").is_ok());
    let few = required_cases("s : text 20..30 of \"a-z\" mostly from \"xy\"");
    let narrow = few.iter().filter(|it| it.trim_matches(['x', 'y', '\n']).is_empty());
    assert!((few.len() / 2..few.len()).contains(&narrow.count()));
}

#[test]
fn a_promise_holds_for_cases_and_smaller_inputs_alike() {
    let is_odd = |input: &str| input.trim().parse::<u32>().unwrap() % 2 == 1;
    let description = parse("solution(n: int) -> int\nn : 1..999").with_promise(|input| {
        let is_even = input.trim().ends_with(['0', '2', '4', '6', '8']);
        if is_even {
            Err("it is even".to_owned())
        } else {
            Ok(())
        }
    });
    let inputs = description.cases(0).map(|case| case.input).chain(description.smaller("777", 0));
    let inputs = Vec::from_iter(inputs);
    assert!(inputs.len() > 100 && inputs.iter().all(|input| is_odd(input)));
    assert!(description.validate("2").unwrap_err().to_string().contains("it is even"));
}

#[test]
fn each_repetition_of_a_pattern_fills_some_texts() {
    let cases = required_cases("s : text 10..20 like \" *[a-z]+( [a-z]+)* *\"");
    assert!(cases.iter().filter(|text| text.split_whitespace().count() > 2).count() > 10);
}
