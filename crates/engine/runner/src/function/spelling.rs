//! A signature as each language declares it, for a learner whose function does not fit.

use studylog_base::function::{Item, Parameter, Signature, Type};
use studylog_base::Language;

use super::c_call;

pub fn declaration(signature: &Signature, is_leetcode_style: bool, language: Language) -> String {
    let Signature { name, parameters, returns, .. } = signature;
    let list = |spell: &dyn Fn(&Parameter) -> String| {
        Vec::from_iter(parameters.iter().map(spell)).join(", ")
    };
    let names = list(&|parameter| parameter.name.clone());
    match language {
        Language::Python | Language::PyPy if is_leetcode_style => {
            format!("class Solution:\n    def {name}(self, {names}):")
        }
        Language::Python | Language::PyPy => format!("def {name}({names}):"),
        Language::Java => {
            let typed = list(&|it| format!("{} {}", in_java(it.of_type), it.name));
            format!("class Solution {{\n    public {} {name}({typed})\n}}", in_java(*returns))
        }
        Language::Cpp(_) => {
            let typed = list(&|it| format!("{} {}", in_cpp(it.of_type), it.name));
            let function = format!("{} {name}({typed})", in_cpp(*returns));
            if is_leetcode_style {
                return format!("class Solution {{\npublic:\n    {function}\n}};");
            }
            function
        }
        Language::C(_) => c_call::declaration(signature, is_leetcode_style),
        Language::JavaScript | Language::Rust => format!("function {name}({names})"),
    }
}

fn in_java(Type { item, dimensions }: Type) -> String {
    let item = match item {
        Item::Bool => "boolean",
        Item::String => "String",
        other => other.name(),
    };
    item.to_owned() + &"[]".repeat(dimensions)
}

fn in_cpp(Type { item, dimensions }: Type) -> String {
    let item = match item {
        Item::Long => "long long".to_owned(),
        node if node.is_node() => format!("{}*", node.name()),
        other => other.name().to_owned(),
    };
    "vector<".repeat(dimensions) + &item + &">".repeat(dimensions)
}
