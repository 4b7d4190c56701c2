//! Passes an input to an entry's function, so that the function reads as it would on the site.
//!
//! The input is legal, so a value of another type is a mistake in the entry, and panics.

use studylog_base::function::json::{self, Value};

pub fn answer(result: impl Into<Value>) -> String {
    result.into().to_string()
}

pub trait Argument {
    fn from_json(value: Value) -> Self;
}

impl Argument for String {
    fn from_json(value: Value) -> String {
        let Value::String(string) = value else { panic!("{value} is no string") };
        string
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn from_json(value: Value) -> Vec<T> {
        let Value::Array(items) = value else { panic!("{value} is no array") };
        items.into_iter().map(T::from_json).collect()
    }
}

macro_rules! integers_are_arguments {
    ($($integer:ty),+) => {$(
        impl Argument for $integer {
            fn from_json(value: Value) -> $integer {
                let integer = value.as_i64().and_then(|integer| integer.try_into().ok());
                integer.expect("an integer that fits its parameter")
            }
        }
    )+};
}

integers_are_arguments!(i32, i64, u32, u64, usize);

pub trait Callable<Parameters, Returned> {
    fn call_with(self, input: &str) -> Returned;
}

macro_rules! functions_are_callable {
    ($($parameter:ident),+) => {
        impl<Function, Returned, $($parameter: Argument),+> Callable<($($parameter,)+), Returned>
            for Function
        where
            Function: Fn($($parameter),+) -> Returned,
        {
            fn call_with(self, input: &str) -> Returned {
                let mut arguments = json::arguments(input).expect("a legal input").into_iter();
                self($($parameter::from_json(arguments.next().expect("one more argument"))),+)
            }
        }
    };
}

functions_are_callable!(A);
functions_are_callable!(A, B);
functions_are_callable!(A, B, C);
functions_are_callable!(A, B, C, D);
