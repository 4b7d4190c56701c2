//! The table of examples (입출력 예) in a statement of Programmers.
//!
//! It has a column for each parameter and one for the result, and its cells are nearly always JSON. Some
//! tables have bare strings, thousands commas, columns of remarks, or their names down the side.

use anyhow::{bail, ensure, Context, Result};
use studylog_base::function::json::{self, Value};
use studylog_base::function::{Item, Signature, Type};
use studylog_base::Case;

const RESULT_NAMES: [&str; 5] = ["result", "return", "answer", "출력", "결과"];
/// The columns that number or explain the examples.
const REMARK_NAMES: [&str; 4] = ["예제", "설명", "번호", "비고"];
/// The second column of a table that has the names down its side.
const VALUE_NAME: &str = "값";

pub struct ExampleTable {
    /// Empty if the rows were copied without it.
    header: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl ExampleTable {
    /// A browser copies a table with tabs between its cells. Any lines around it are passed over.
    pub fn pasted(text: &str) -> Option<ExampleTable> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let lines = lines.skip_while(|line| !line.contains('\t'));
        let rows = lines.take_while(|line| line.contains('\t'));
        ExampleTable::of_rows(rows.map(|line| line.split('\t').map(tidy).collect()).collect())
    }

    /// The tables under the heading of the examples, in a statement's HTML.
    pub(crate) fn in_statement(html: &str) -> Vec<ExampleTable> {
        let is_heading = |at: &usize| html[at + 2..].starts_with(|it: char| it.is_ascii_digit());
        let mut starts = Vec::from_iter(html.match_indices("<h").map(|it| it.0).filter(is_heading));
        starts.push(html.len());
        let mut sections = starts.windows(2).map(|ends| &html[ends[0]..ends[1]]);
        let is_of_examples = |section: &&str| {
            let title = text_of(section.split("</h").next().unwrap_or_default());
            title.contains("입출력") && !title.contains("설명")
        };
        // A few statements have a bold paragraph in place of each heading.
        let in_bold = || html.split("<p><strong>").skip(1).find(|it| it.starts_with("입출력 예<"));
        let Some(section) = sections.find(is_of_examples).or_else(in_bold) else {
            return Vec::new();
        };

        let cells_of = |row: &str| {
            let row = row.replace("</th>", "</td>");
            let cells = row.split_inclusive("</td>").filter(|cell| cell.ends_with("</td>"));
            cells.map(|cell| tidy(&text_of(cell))).collect()
        };
        let rows_of = |table: &str| table.split("<tr>").skip(1).map(cells_of).collect();
        let tables = section.split("<table").skip(1);
        tables.filter_map(|table| ExampleTable::of_rows(rows_of(table))).collect()
    }

    fn of_rows(mut rows: Vec<Vec<String>>) -> Option<ExampleTable> {
        if rows.first()?.get(1).is_some_and(|name| name == VALUE_NAME) {
            let column =
                |index| rows[1..].iter().filter_map(|row| row.get(index).cloned()).collect();
            rows = vec![column(0), column(1)];
        }
        let has_header = rows[0].iter().all(|cell| json::parse(cell).is_err());
        let header = if has_header { rows.remove(0) } else { Vec::new() };
        Some(ExampleTable { header, rows })
    }

    pub(crate) fn names_its_result(&self) -> bool {
        self.header.iter().any(|name| is_one_of(name, &RESULT_NAMES))
    }

    /// One case for each row. Without a signature, the arguments are in the order of the columns, unless
    /// one list of `parameter_names` has the names of them all.
    pub fn cases(
        &self,
        signature: Option<&Signature>,
        parameter_names: &[Vec<String>],
    ) -> Result<Vec<Case>> {
        ensure!(!self.rows.is_empty(), "the table has no row of values");
        let width = self.header.len().max(self.rows[0].len());
        if let Some(index) = self.rows.iter().position(|row| row.len() != width) {
            let cells = self.rows[index].len();
            bail!("row {} of the table has {cells} cells, and not {width}", index + 1);
        }
        let own_names =
            signature.map(|it| it.parameters.iter().map(|it| it.name.clone()).collect());
        let columns = self.columns(own_names.iter().chain(parameter_names), width);
        let mut types = vec![None; columns.len()];
        if let Some(Signature { parameters, returns, .. }) = signature {
            types = parameters.iter().map(|it| Some(it.of_type)).chain([Some(*returns)]).collect();
        }
        ensure!(
            columns.len() == types.len() && columns.len() > 1,
            "the table must have a column for each argument, and one for the result"
        );

        let mut cases = Vec::new();
        for (number, row) in (1..).zip(&self.rows) {
            let name = format!("row {number} of the table");
            let value =
                |(&column, &of_type): (&usize, _)| self.value(&row[column], column, of_type);
            let values: Result<Vec<Value>> = columns.iter().zip(&types).map(value).collect();
            let mut values = values.context(name.clone())?;
            let result = values.pop().map(|result| result.to_string());
            cases.push(Case::new(name, json::input_of(&values), result));
        }
        Ok(cases)
    }

    /// The columns of the arguments, in the order of the parameters, and then that of the result.
    fn columns<'a>(
        &self,
        name_lists: impl Iterator<Item = &'a Vec<String>>,
        width: usize,
    ) -> Vec<usize> {
        let is_named = |column: usize, names: &[&str]| {
            self.header.get(column).is_some_and(|name| is_one_of(name, names))
        };
        let mut columns = Vec::from_iter((0..width).filter(|&it| !is_named(it, &REMARK_NAMES)));
        let result = columns.iter().rposition(|&column| is_named(column, &RESULT_NAMES));
        let result = result.map(|index| columns.remove(index)).or_else(|| columns.pop());
        for names in name_lists {
            // A name can come with its translation, as in `캐시크기(cacheSize)`.
            let position_in_names = |&column: &usize| {
                let mut words = self.header.get(column)?.split(['(', ')']);
                words.find_map(|word| names.iter().position(|name| name == word.trim()))
            };
            if columns.iter().all(|column| position_in_names(column).is_some()) {
                columns.sort_by_key(position_in_names);
                break;
            }
        }
        columns.extend(result);
        columns
    }

    fn value(&self, cell: &str, column: usize, of_type: Option<Type>) -> Result<Value> {
        let is_bare_word = |cell: &str| !cell.starts_with(['[', '"']) && read(cell).is_err();
        let is_string = match of_type {
            Some(of_type) => of_type == Type { item: Item::String, dimensions: 0 },
            // One bare word among values is likelier to be a slip, or a row that is no example.
            None => self.rows.iter().all(|row| is_bare_word(&row[column])),
        };
        if is_string && !cell.starts_with('"') {
            return Ok(cell.into());
        }
        let value = read(cell).map_err(anyhow::Error::msg)?;
        if let Some(of_type) = of_type.filter(|of_type| !of_type.describes(&value)) {
            bail!("`{cell:.40}` is not of the type `{of_type}`");
        }
        Ok(value)
    }
}

/// A lone number may have thousands commas.
fn read(cell: &str) -> Result<Value, String> {
    let is_group = |group: &str| group.len() == 3 && group.bytes().all(|it| it.is_ascii_digit());
    let has_thousands = !cell.starts_with(['[', '"']) && cell.split(',').skip(1).all(is_group);
    if has_thousands {
        return json::parse(&cell.replace(',', ""));
    }
    json::parse(cell)
}

fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.contains(&name.to_lowercase().as_str())
}

/// A page keeps its spaces by making them unbreakable.
fn tidy(cell: &str) -> String {
    cell.replace('\u{a0}', " ").trim().to_owned()
}

/// HTML without its tags.
fn text_of(html: &str) -> String {
    let pieces = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    html_escape::decode_html_entities(&String::from_iter(pieces)).into_owned()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;
    use studylog_description::signature_of;

    use super::*;

    /// Each case on one line, with its result after an arrow.
    fn shown(table: &ExampleTable, signature: &str) -> Result<Vec<String>> {
        let cases = table.cases(signature_of(signature).as_ref(), &[])?;
        let line = |case: &Case| {
            format!("{}-> {}", case.input.replace('\n', " "), case.expected.as_ref().unwrap())
        };
        Ok(cases.iter().map(line).collect())
    }

    fn pasted(text: &str, signature: &str) -> Vec<String> {
        shown(&ExampleTable::pasted(text).unwrap(), signature).unwrap()
    }

    #[test]
    fn the_lines_around_a_pasted_table_and_its_header_may_be_there_or_not() {
        let rows = "[1,\u{a0}2]\t3\t\"a, b\"\r\n\r\n[]\t1,500\t\" \"";
        let cases = ["[1,2] 3 -> \"a, b\"", "[] 1500 -> \" \""];
        assert_eq!(pasted(rows, ""), cases);
        assert_eq!(pasted(&format!("입출력 예\nxs\tk\treturn\n{rows}\n입출력 예 설명"), ""), cases);
    }

    #[test]
    fn bare_words_are_strings_if_the_signature_or_their_whole_column_says_so() {
        assert_eq!(pasted("s\tresult\nab\t1\nc d\t0", ""), ["\"ab\" -> 1", "\"c d\" -> 0"]);
        let mixed = ExampleTable::pasted("n\tresult\n12\t1\nTotal\t1").unwrap();
        assert_eq!(shown(&mixed, "").unwrap_err().to_string(), "row 2 of the table");
        assert_eq!(pasted("s\tresult\n12\t0", "solution(s: string) -> int"), ["\"12\" -> 0"]);
    }

    #[test]
    fn columns_go_by_their_names() {
        let text = "예제\t둘째(b)\tanswer\ta\t설명\n1\t20\t30\t10\t10 + 20";
        assert_eq!(pasted(text, "solution(a: int, b: int) -> int"), ["10 20 -> 30"]);
        assert_eq!(pasted("변수명\t값\nn\t7\nxs\t[1]\nanswer\t8", ""), ["7 [1] -> 8"]);
    }

    #[test]
    fn a_table_that_does_not_fit_says_where() {
        let error = |text| {
            let table = ExampleTable::pasted(text).unwrap();
            format!("{:#}", shown(&table, "solution(a: int[]) -> int").unwrap_err())
        };
        assert_eq!(error("[1]\t2\n3\t4"), "row 2 of the table: `3` is not of the type `int[]`");
        assert_eq!(error("[1]\t2\n[3]\t4\t5"), "row 2 of the table has 3 cells, and not 2");
        assert!(error("[1]\t2\t3").contains("a column for each argument"));
    }

    #[test]
    fn only_the_table_under_the_examples_heading_is_read() {
        let table = |value| {
            format!(
                "<table class=\"t\"><thead><tr>\n<th>s</th><th>result</th></tr></thead><tbody><tr>\n\
                 <td style=\"a\"><code>&quot;a&lt;b&quot;</code></td>\n<td>{value}</td></tr></table>"
            )
        };
        let html = format!(
            "{}<h5><strong>[입출력 예]</strong></h5><hr>{}<h5>입출력 예 설명</h5>{}",
            table(1),
            table(2),
            table(3)
        );
        let [only] = &ExampleTable::in_statement(&html)[..] else { panic!("there is one") };
        assert_eq!(shown(only, "").unwrap(), ["\"a<b\" -> 2"]);
    }
}
