//! The shelf agrees with the problems that have a crate.

use pretty_assertions::assert_eq;
use studylog_description::Description;

use crate::checkout::logged_problems;

#[test]
fn the_logs_stored_cases_are_legal_by_the_shelf_and_get_its_answers() {
    let mut checked = 0;
    for problem in logged_problems().iter().filter(|it| it.has_rust_solution()) {
        let Some(entry) = studylog_shelf::entry_for(&problem.id) else { continue };
        let description = Description::parse(&entry.facts().unwrap().input).unwrap();
        for case in problem
            .cases()
            .filter(|case| case.name.starts_with("sample-") || case.path.starts_with("witnesses"))
        {
            let case = case.read().unwrap();
            let input = description.validate(&case.input);
            let input = input.unwrap_or_else(|error| panic!("{}: {error}", case.name));
            let answer = entry.solve(&input);
            assert_eq!(Some(answer.trim_end()), case.expected.as_deref().map(str::trim_end));
            checked += 1;
        }
    }
    assert!(checked > 0);
}
