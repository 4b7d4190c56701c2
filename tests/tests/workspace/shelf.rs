//! The shelf agrees with the problems that have a crate.

use studylog_description::Description;

use crate::checkout::logged_problems;

#[test]
fn the_logs_stored_cases_are_legal_by_the_shelf() {
    let mut checked = 0;
    for problem in logged_problems().iter().filter(|it| it.has_rust_solution()) {
        let Some(entry) = studylog_shelf::entry_for(&problem.id).unwrap() else { continue };
        let description = Description::parse(&entry.input).unwrap();
        for case in problem
            .cases()
            .filter(|case| case.name.starts_with("sample-") || case.path.starts_with("witnesses"))
        {
            let case = case.read().unwrap();
            description
                .validate(&case.input)
                .unwrap_or_else(|error| panic!("{}: {error}", case.name));
            checked += 1;
        }
    }
    assert!(checked > 0);
}
