//! The shelf agrees with the problems that have a crate.

use pretty_assertions::assert_eq;
use studylog_base::ProblemId;
use studylog_description::Description;

use crate::checkout::crates_with_pages;

#[test]
fn each_crates_stored_cases_are_legal_by_the_shelf_and_get_its_answers() {
    let mut checked = 0;
    for (problem, _) in crates_with_pages() {
        let id = ProblemId::on_boj(problem.number().unwrap());
        let (Some(entry), Some(_)) = (studylog_shelf::entry_for(&id), problem.code().reference())
        else {
            continue;
        };
        let description = Description::parse(&entry.facts().unwrap().input).unwrap();
        let description = description.with_promise(entry.promise());
        let data = problem.data();
        for path in ["samples", "witnesses"].into_iter().flat_map(|it| data.inputs_in(it)) {
            let case = data.case(path, None).unwrap();
            let input = description.validate(&case.input);
            let input = input.unwrap_or_else(|error| panic!("{id} {}: {error}", case.name));
            let answer = entry.solve(&input);
            assert_eq!(Some(answer.trim_end()), case.expected.as_deref().map(str::trim_end));
            checked += 1;
        }
    }
    assert!(checked > 0);
}
