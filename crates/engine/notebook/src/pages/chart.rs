//! The picture of what goes wrong most: a bar for each tag or verdict, and beside it a square for
//! each month, darker where there were more.

use jiff::ToSpan;
use unicode_width::UnicodeWidthStr;

use super::counts::{ranking, Grouping, Mistake};
use crate::dates::Day;
use crate::escape::html;

const MOST_ROWS: usize = 10;
const MOST_MONTHS: i32 = 12;
/// In characters. The whole label shows when it is pointed at.
const LONGEST_LABEL: usize = 10;

// In pixels. On a phone the newest months are in sight, which shows that the picture scrolls.
const LABEL_WIDTH: usize = 160;
/// Enough for a capital letter, or for half a Hangul syllable.
const LETTER_WIDTH: usize = 10;
const BAR_WIDTH: usize = 80;
const MONTHS_LEFT: usize = LABEL_WIDTH + BAR_WIDTH + 40;
const MONTH_WIDTH: usize = 38;
const HEADER_HEIGHT: usize = 40;
const ROW_HEIGHT: usize = 28;

pub fn chart(mistakes: &[&Mistake], grouping: Grouping) -> String {
    let mut rows = ranking(mistakes, grouping);
    rows.truncate(MOST_ROWS);
    let months = latest_months(mistakes);
    let count_in = |month: &Day, mistakes: &[&Mistake]| {
        mistakes.iter().filter(|mistake| mistake.month == Some(*month)).count()
    };
    let largest_total = rows.iter().map(|(_, mistakes)| mistakes.len()).max().unwrap_or(1).max(1);
    let monthly = rows.iter().flat_map(|(_, all)| months.iter().map(|month| count_in(month, all)));
    let largest_count = monthly.max().unwrap_or(1).max(1);

    let mut shapes = header(&months);
    for (row, (group, mistakes)) in rows.iter().enumerate() {
        let total = mistakes.len();
        let top = HEADER_HEIGHT + row * ROW_HEIGHT;
        shapes.push(bar(top, group, total, (BAR_WIDTH * total / largest_total).max(2)));
        for (column, month) in months.iter().enumerate() {
            let left = MONTHS_LEFT + column * MONTH_WIDTH;
            shapes.push(square(left, top, count_in(month, mistakes), largest_count));
        }
    }
    // What the labels do not need is cut off, which leaves a phone more room for the months.
    let longest_label = rows.iter().map(|(group, _)| group.width()).max().unwrap_or(0);
    let left = LABEL_WIDTH.saturating_sub((longest_label + 2) * LETTER_WIDTH);
    let width = MONTHS_LEFT + months.len() * MONTH_WIDTH - left;
    let height = HEADER_HEIGHT + rows.len() * ROW_HEIGHT;
    let in_words =
        Vec::from_iter(rows.iter().map(|(group, all)| format!("{group}: {}", all.len())));
    format!(
        "<div class=\"tally\" tabindex=\"0\"><svg width=\"{width}\" height=\"{height}\" \
         viewBox=\"{left} 0 {width} {height}\" role=\"img\" aria-label=\"{}\">\n{}\n</svg></div>\n",
        html(&in_words.join(", ").replace('\n', " ")),
        shapes.join("\n")
    )
}

/// From the last that has a mistake backwards, with those between that have none.
fn latest_months(mistakes: &[&Mistake]) -> Vec<Day> {
    let dated = || mistakes.iter().filter_map(|mistake| mistake.month);
    let (Some(first), Some(last)) = (dated().min(), dated().max()) else { return Vec::new() };
    let months = (0..MOST_MONTHS).map(|back| last.saturating_sub(back.months()));
    months.filter(|month| *month >= first).collect()
}

fn header(months: &[Day]) -> Vec<String> {
    let mut shapes = vec![format!("<text x=\"{LABEL_WIDTH}\" y=\"32\">In all</text>")];
    for (column, month) in months.iter().enumerate() {
        let middle = MONTHS_LEFT + column * MONTH_WIDTH + MONTH_WIDTH / 2;
        if column == 0 || month.month() == 12 {
            shapes.push(centred(middle, 15, month.year()));
        }
        shapes.push(centred(middle, 32, month.strftime("%b")));
    }
    shapes
}

fn bar(top: usize, group: &str, total: usize, width: usize) -> String {
    let group = group.replace('\n', " ");
    // A Hangul syllable is about as wide as two Latin letters.
    let longest = if group.is_ascii() { 2 * LONGEST_LABEL - 2 } else { LONGEST_LABEL };
    let more = if group.chars().nth(longest).is_some() { "…" } else { "" };
    let label = html(&format!("{group:.longest$}{more}"));
    let baseline = top + 18;
    format!(
        "<text x=\"{}\" y=\"{baseline}\" text-anchor=\"end\"><title>{}</title>{label}</text>\
         <rect x=\"{LABEL_WIDTH}\" y=\"{}\" width=\"{width}\" height=\"16\"></rect>\
         <text x=\"{}\" y=\"{baseline}\">{total}</text>",
        LABEL_WIDTH - 8,
        html(&group),
        top + 5,
        LABEL_WIDTH + width + 5,
    )
}

fn square(left: usize, top: usize, count: usize, largest: usize) -> String {
    // Never so dark that its number cannot be read.
    let opacity = 0.06 + 0.44 * count as f64 / largest as f64;
    let number =
        if count > 0 { centred(left + MONTH_WIDTH / 2, top + 18, count) } else { String::new() };
    format!(
        "<rect x=\"{}\" y=\"{top}\" width=\"{}\" height=\"{}\" opacity=\"{opacity:.2}\"></rect>{number}",
        left + 1,
        MONTH_WIDTH - 2,
        ROW_HEIGHT - 2
    )
}

fn centred(x: usize, y: usize, text: impl std::fmt::Display) -> String {
    format!("<text x=\"{x}\" y=\"{y}\" text-anchor=\"middle\">{text}</text>")
}
