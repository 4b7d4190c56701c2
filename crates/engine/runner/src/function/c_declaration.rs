//! Reads how a C or C++ program declares its function. Only plain declarations are understood.

use studylog_base::function::{Item, Parameter, Signature, Type};
use studylog_base::text::{is_in_name, words_in_code};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CType {
    /// `None` for a type that is not known here, such as a `typedef`.
    pub base: Option<Item>,
    /// How many `*` and `[]` it has.
    pub pointers: usize,
    /// Whether it is `size_t`, as the length of an array is on Programmers.
    is_length: bool,
}

#[derive(Debug, PartialEq)]
pub struct Declaration {
    pub returns: CType,
    pub parameters: Vec<CType>,
}

/// Where several of these words stand in one type, the first decides.
const BASES: [(&str, Item); 11] = [
    ("double", Item::Double),
    ("long", Item::Long),
    ("int64_t", Item::Long),
    ("uint64_t", Item::Long),
    ("size_t", Item::Long),
    ("char", Item::Char),
    ("bool", Item::Bool),
    ("_Bool", Item::Bool),
    ("int", Item::Int),
    ("ListNode", Item::ListNode),
    ("TreeNode", Item::TreeNode),
];

impl CType {
    pub fn parse(text: &str) -> CType {
        let words = Vec::from_iter(words_in_code(text));
        let base = BASES.iter().find(|(word, _)| words.contains(word)).map(|&(_, item)| item);
        let pointers = text.matches(['*', '[']).count();
        CType { base, pointers, is_length: words.contains(&"size_t") }
    }

    /// The type that it stands for, if it is an array of so many dimensions.
    pub fn as_type(self, dimensions: usize) -> Type {
        let item = match self.base {
            Some(Item::Char) if self.pointers > dimensions => Item::String,
            base => base.unwrap_or(Item::Long),
        };
        Type { item, dimensions }
    }
}

impl Declaration {
    /// Finds the definition, which is the one place where the name and its brackets come before a `{`.
    /// `code` has no comments.
    pub fn of(code: &str, name: &str) -> Option<Declaration> {
        code.match_indices(name).find_map(|(start, _)| {
            let before = &code[..start];
            let after = code[start + name.len()..].trim_start().strip_prefix('(')?;
            let (parameters, rest) = after.split_once(')')?;
            if before.ends_with(is_in_name) || !rest.trim_start().starts_with('{') {
                return None;
            }
            let returns = before.trim_end().rsplit([';', '}', '\n']).next()?;
            let parameters = parameters.split(',').map(CType::parse).collect();
            Some(Declaration { returns: CType::parse(returns), parameters })
        })
    }

    /// The signature that this declaration stands for on Programmers, where each array is followed by
    /// its lengths.
    pub fn signature(&self, name: &str) -> Signature {
        let mut parameters = Vec::new();
        let mut rest = &self.parameters[..];
        while let [own, after @ ..] = rest {
            let dimensions = after.iter().take(own.pointers).take_while(|it| it.is_length).count();
            parameters.push(Parameter { name: String::new(), of_type: own.as_type(dimensions) });
            rest = &after[dimensions..];
        }
        let is_of_strings = self.returns.base == Some(Item::Char);
        let dimensions = self.returns.pointers.saturating_sub(usize::from(is_of_strings));
        let returns = self.returns.as_type(dimensions);
        Signature { name: name.to_owned(), parameters, returns, order: Default::default() }
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn the_types_are_read_from_the_definition() {
        let code = "int my_solution(int n) { return solution(n); }\nchar **\nsolution (\n\
            const char* names[], size_t count, long long limit, int** g, size_t rows, size_t cols,\
            const char *word) {";
        let signature = Declaration::of(code, "solution").unwrap().signature("solution");
        let types = Vec::from_iter(signature.parameters.iter().map(|it| it.of_type.to_string()));
        assert_eq!(types, ["string[]", "long", "int[][]", "string"]);
        assert_eq!(signature.returns.to_string(), "string[]");
        assert_eq!(Declaration::of("int solution(int n);", "solution"), None);
    }
}
