//! When two results of a function are the same.

use std::cmp::Ordering;

use serde_json::{Number, Value};

use super::json::spaced;
use super::signature::Order;
use crate::difference::Difference;

/// The error that LeetCode's statements allow. It holds where the right answer is not an integer.
const USUAL_TOLERANCE: f64 = 1e-5;

#[derive(Clone, Copy, Debug, Default)]
pub struct ValueComparison {
    pub order: Order,
    /// The absolute or relative error that any number may have.
    pub tolerance: Option<f64>,
    pub ignores_case: bool,
}

#[derive(Debug)]
pub enum Likeness {
    Same,
    /// They differ only in a way that a site may or may not forgive.
    SameBut(Slack),
    /// With the first item that differs, if both are arrays whose order counts.
    Different(Option<Difference>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slack {
    /// One has `true` or `false` where the other has 1 or 0.
    TruthForNumber,
    /// The result is a float, and the nearest there is to an integer that no float holds.
    RoundedInteger,
}

/// What a walk through two values has found so far.
#[derive(Default)]
struct Walk {
    /// The indices that lead to the items which are being compared.
    path: Vec<usize>,
    slack: Option<Slack>,
}

impl ValueComparison {
    pub fn compare(&self, mut expected: Value, mut actual: Value) -> Likeness {
        sort(&mut expected, self.order);
        sort(&mut actual, self.order);
        let mut walk = Walk::default();
        if !self.are_alike(&expected, &actual, &mut walk) {
            let has_place = self.order == Order::AsGiven && !walk.path.is_empty();
            return Likeness::Different(
                has_place.then(|| difference(&walk.path, &expected, &actual)),
            );
        }
        walk.slack.map_or(Likeness::Same, Likeness::SameBut)
    }

    /// If they differ, the walk is left at the place.
    fn are_alike(&self, expected: &Value, actual: &Value, walk: &mut Walk) -> bool {
        match (expected, actual) {
            (Value::Array(expected), Value::Array(actual)) => {
                for index in 0..expected.len().max(actual.len()) {
                    walk.path.push(index);
                    match (expected.get(index), actual.get(index)) {
                        (Some(one), Some(other)) if self.are_alike(one, other, walk) => {}
                        _ => return false,
                    }
                    walk.path.pop();
                }
                true
            }
            (Value::Number(expected), Value::Number(actual)) => {
                let is_rounded = |integer: i64| integer as f64 as i128 != i128::from(integer);
                let must_be_exact = self.tolerance.is_none() && actual.is_f64();
                if must_be_exact && expected.as_i64().is_some_and(is_rounded) {
                    walk.slack = Some(Slack::RoundedInteger);
                }
                self.are_near(expected, actual)
            }
            (Value::String(expected), Value::String(actual)) if self.ignores_case => {
                expected.to_lowercase() == actual.to_lowercase()
            }
            (Value::Bool(truth), Value::Number(number))
            | (Value::Number(number), Value::Bool(truth)) => {
                walk.slack = Some(Slack::TruthForNumber);
                number.as_f64() == Some(f64::from(*truth))
            }
            _ => expected == actual,
        }
    }

    fn are_near(&self, expected: &Number, actual: &Number) -> bool {
        // Above 2^53, two integers can round to one float.
        if self.tolerance.is_none() && !expected.is_f64() && !actual.is_f64() {
            return expected == actual;
        }
        let usual = if expected.is_f64() { USUAL_TOLERANCE } else { 0.0 };
        let tolerance = self.tolerance.unwrap_or(usual);
        let expected = expected.as_f64().unwrap_or(f64::NAN);
        let actual = actual.as_f64().unwrap_or(f64::NAN);
        (expected - actual).abs() <= tolerance * expected.abs().max(1.0)
    }
}

fn sort(value: &mut Value, order: Order) {
    let Value::Array(items) = value else { return };
    if order == Order::Any {
        items.iter_mut().for_each(|item| sort(item, order));
    }
    if order != Order::AsGiven {
        items.sort_by(ordering);
    }
}

/// Any total order will do, as long as it puts 3.0 where it puts 3.
fn ordering(one: &Value, other: &Value) -> Ordering {
    if let (Value::Array(one), Value::Array(other)) = (one, other) {
        let mut of_items = one.iter().zip(other).map(|(one, other)| ordering(one, other));
        return of_items.find(|it| it.is_ne()).unwrap_or(one.len().cmp(&other.len()));
    }
    let number = |value: &Value| value.as_f64().unwrap_or_default();
    let by_kind = one.is_array().cmp(&other.is_array());
    by_kind
        .then(number(one).total_cmp(&number(other)))
        .then(one.as_i64().filter(is_huge).cmp(&other.as_i64().filter(is_huge)))
        .then(one.as_bool().cmp(&other.as_bool()))
        .then(one.as_str().cmp(&other.as_str()))
}

/// Whether an integer may share its float with another.
fn is_huge(integer: &i64) -> bool {
    integer.unsigned_abs() >= 1 << f64::MANTISSA_DIGITS
}

fn difference(path: &[usize], expected: &Value, actual: &Value) -> Difference {
    let place = String::from_iter(path.iter().map(|index| format!("[{index}]")));
    let sides = [expected, actual].map(|value| {
        let item = path.iter().try_fold(value, |array, &index| array.get(index));
        (spaced(&value.to_string()), column_of(path, value), item.map(|it| spaced(&it.to_string())))
    });
    Difference::in_arrays(place, sides)
}

/// How many characters come before an item, when the whole value is written with spaces.
fn column_of(path: &[usize], value: &Value) -> usize {
    let (Some((&index, rest)), Value::Array(items)) = (path.split_first(), value) else { return 0 };
    let width = |item: &Value| spaced(&item.to_string()).chars().count() + ", ".len();
    let before: usize = items.iter().take(index).map(width).sum();
    match items.get(index) {
        Some(item) => "[".len() + before + column_of(rest, item),
        None => "[".len() + before.saturating_sub(", ".len()),
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::function::json::parse;

    fn likeness(order: Order, expected: &str, actual: &str) -> Likeness {
        let comparison = ValueComparison { order, ..ValueComparison::default() };
        comparison.compare(parse(expected).unwrap(), parse(actual).unwrap())
    }

    fn is_same(order: Order, expected: &str, actual: &str) -> bool {
        matches!(likeness(order, expected, actual), Likeness::Same)
    }

    #[test]
    fn numbers_are_compared_by_value() {
        for (expected, actual) in [("3", "3.0"), ("[0, 1]", "[-0.0,1]"), ("0.333333", "0.3333341")]
        {
            assert!(is_same(Order::AsGiven, expected, actual), "{expected} {actual}");
        }
        for (expected, actual) in [
            ("3", "3.0000001"),
            ("3", "\"3\""),
            ("3", "[3]"),
            ("0", "null"),
            ("0.5", "0.5001"),
            ("9007199254740993", "9007199254740992"),
        ] {
            assert!(!is_same(Order::AsGiven, expected, actual), "{expected} {actual}");
        }
    }

    #[test]
    fn a_truth_for_a_number_or_a_rounded_integer_is_neither_right_nor_wrong() {
        let compare = |expected, actual| likeness(Order::AsGiven, expected, actual);
        assert!(matches!(compare("[true, 2]", "[1, 2]"), Likeness::SameBut(Slack::TruthForNumber)));
        assert!(matches!(
            compare("100000000000000001", "1e17"),
            Likeness::SameBut(Slack::RoundedInteger)
        ));
        assert!(matches!(compare("100000000000000000", "1e17"), Likeness::Same));
        assert!(matches!(compare("[true, 2]", "[1, 3]"), Likeness::Different(_)));
        assert!(matches!(compare("1", "false"), Likeness::Different(_)));
    }

    #[test]
    fn each_order_frees_its_own_level() {
        let expected = "[[1, 2], [3], [3]]";
        for (actual, [as_given, rows, any]) in [
            ("[[1, 2], [3], [3]]", [true, true, true]),
            ("[[3], [1, 2.0], [3]]", [false, true, true]),
            ("[[3], [2, 1], [3]]", [false, false, true]),
            ("[[3], [1, 2]]", [false, false, false]),
            ("[[1, 3], [2], [3]]", [false, false, false]),
        ] {
            let orders = [Order::AsGiven, Order::AnyOfRows, Order::Any];
            assert_eq!(orders.map(|it| is_same(it, expected, actual)), [as_given, rows, any]);
        }
    }

    #[test]
    fn a_difference_names_its_item() {
        let Likeness::Different(Some(found)) = likeness(Order::AsGiven, "[[1],[2,3]]", "[[1],[2]]")
        else {
            panic!("they differ")
        };
        assert_eq!(
            found.to_string(),
            "They first differ at [1][1]: expected `3`, got the end of the array."
        );
        let marked = found.excerpts.map(|it| format!("{}^{}", it.before, it.after));
        assert_eq!(marked, ["[[1], [2, ^3]]", "[[1], [2^]]"]);
    }
}
