//! Writes `studylog_call`, the one function that is added to a C or C++ program.
//!
//! No text of the learner's goes into it but the function's name, which is a plain ASCII word.

use studylog_base::function::{Function, Item, Signature, Type};
use studylog_base::Language;

use super::c_declaration::{CType, Declaration};
use crate::source::Source;

/// A template cannot be given an overloaded function, so this type stands for all of that name.
const ANY_OVERLOAD: &str = "struct studylog_solution {
    template <class... studylog_types>
    auto operator()(studylog_types... studylog_values) -> decltype(solution(studylog_values...)) {
        return solution(studylog_values...);
    }
};
";

pub struct Call {
    pub code: String,
    /// Whether the function returns an array without its length.
    pub needs_answer: bool,
}

/// One parameter of a C function. An array takes several.
struct CParameter {
    /// Such as `size_t costs_rows`.
    declared: String,
    /// The expression that is passed for it.
    passed: String,
}

/// `None` if the source is seen to have no function that fits.
pub fn call(source: &Source, function: &Function) -> Option<Call> {
    let declaration = Declaration::of(&source.code(), function.name());
    let mut helpers = "";
    let (body, needs_answer) = match (source.language, &function.signature) {
        (Language::C(_), _) => in_c(function, &declaration?)?,
        (_, Some(signature)) => (in_cpp(signature, function.is_leetcode_style()), false),
        (_, None) => {
            declaration?;
            helpers = ANY_OVERLOAD;
            ("studylog::WithEachLine<studylog_solution>::call();".to_owned(), false)
        }
    };
    // A finding is a line of the learner's file, so these lines say that they are another's.
    let code =
        format!("\n\n#line 1 \"studylog\"\n{helpers}void studylog_call(void) {{\n{body}\n}}\n");
    Some(Call { code, needs_answer })
}

fn in_cpp(signature: &Signature, is_leetcode_style: bool) -> String {
    let Signature { name, parameters, returns, .. } = signature;
    let mut arguments = Vec::new();
    for (position, parameter) in parameters.iter().enumerate() {
        arguments.push(format!("studylog::Argument<{position}, {}>()", shape(parameter.of_type)));
    }
    // A class may hold arrays that are too large for the stack.
    let owner = if is_leetcode_style { "(new Solution())->" } else { "" };
    // Any other result of a wrong type is a wrong answer, but a vector is written just as a list is.
    let result = if returns.item.is_node() { shape(*returns) } else { "studylog::ANY".to_owned() };
    format!(
        "studylog_expect_arguments({});\nstudylog::write_result<{result}>({owner}{name}({}));",
        arguments.len(),
        arguments.join(", ")
    )
}

/// As `wrapper.hpp` numbers the shapes.
fn shape(Type { item, dimensions }: Type) -> String {
    let item = match item {
        Item::Int | Item::Long | Item::Double | Item::Bool => "NUMBER",
        Item::Char => "LETTER",
        Item::String => "STRING",
        Item::ListNode => "LIST_NODE",
        Item::TreeNode => "TREE_NODE",
    };
    format!("studylog::{item} + {dimensions} * studylog::ARRAY")
}

/// Returns the body of the call, and whether it needs the right answer.
fn in_c(function: &Function, declaration: &Declaration) -> Option<(String, bool)> {
    let name = function.name();
    let signature = function.signature.clone().unwrap_or_else(|| declaration.signature(name));
    let parameters = c_parameters(&signature, function.is_leetcode_style());
    let wanted = Vec::from_iter(parameters.iter().map(|it| CType::parse(c_type_in(&it.declared))));
    let all_fit = wanted.len() == declaration.parameters.len()
        && wanted.iter().zip(&declaration.parameters).all(|(wanted, own)| fits(*own, *wanted));
    let own_result = declaration.returns;
    let wanted_result = CType::parse(&c_type(signature.returns));
    let lacks_node = signature.returns.item.is_node() && !fits(own_result, wanted_result);
    if !all_fit || lacks_node || own_result.pointers != wanted_result.pointers {
        return None;
    }

    // The result is read as what the function says it is, such as `long long` for an `int`.
    let mut returns = signature.returns;
    if own_result.base.is_some() && (returns.item != Item::Bool || returns.dimensions > 0) {
        returns = own_result.as_type(returns.dimensions);
    }
    let holder = match returns.item {
        _ if own_result.pointers > 0 => "const void *".to_owned(),
        Item::Bool => "_Bool".to_owned(),
        _ => c_type(returns),
    };
    let arguments = Vec::from_iter(parameters.into_iter().map(|it| it.passed)).join(", ");
    let count = signature.parameters.len();
    let needs_answer = returns.dimensions > 0 && !function.is_leetcode_style();
    let mut body = format!(
        "{holder} studylog_result = {name}({arguments});\n\
         studylog_return(&studylog_result, \"{returns}\", {count});"
    );
    if !needs_answer {
        body.insert_str(0, &format!("studylog_expect_arguments({count});\n"));
    }
    Some((body, needs_answer))
}

/// A number is converted to any other when it is passed, but the items of an array are not.
fn fits(own: CType, wanted: CType) -> bool {
    let has_same_items = own.pointers == 0 || own.base.is_none() || own.base == wanted.base;
    own.pointers == wanted.pointers && has_same_items
}

/// How the site would declare the function.
pub fn declaration(signature: &Signature, is_leetcode_style: bool) -> String {
    let parameters = c_parameters(signature, is_leetcode_style);
    let parameters = Vec::from_iter(parameters.into_iter().map(|it| it.declared)).join(", ");
    format!("{} {}({parameters})", c_type(signature.returns), signature.name)
}

fn c_parameters(signature: &Signature, is_leetcode_style: bool) -> Vec<CParameter> {
    let mut all = Vec::new();
    let mut add = |declared: String, passed: String| all.push(CParameter { declared, passed });
    for (position, parameter) in signature.parameters.iter().enumerate() {
        let (name, of_type) = (&parameter.name, parameter.of_type);
        let json = format!("studylog_argument({position})");
        let passed = match (of_type.item, of_type.dimensions) {
            (Item::Int | Item::Long | Item::Bool, 0) => format!("studylog_integer({json})"),
            (Item::Double, 0) => format!("studylog_real({json})"),
            (Item::Char, 0) => format!("*studylog_string({json})"),
            _ => format!("studylog_pointer({position}, \"{of_type}\")"),
        };
        add(format!("{} {name}", c_type(of_type)), passed);

        let length = format!("studylog_length({json})");
        match (of_type.dimensions, is_leetcode_style) {
            (0, _) => {}
            (1, false) => add(format!("size_t {name}_len"), length),
            (1, true) => add(format!("int {name}Size"), length),
            (_, false) => {
                add(format!("size_t {name}_rows"), length);
                add(format!("size_t {name}_cols"), format!("studylog_columns({position})"));
            }
            (_, true) => {
                add(format!("int {name}Size"), length);
                add(format!("int* {name}ColSize"), format!("studylog_row_lengths({position})"));
            }
        }
    }
    if is_leetcode_style && signature.returns.dimensions > 0 {
        add("int* returnSize".into(), "&studylog_returned_length".into());
    }
    if is_leetcode_style && signature.returns.dimensions > 1 {
        add("int** returnColumnSizes".into(), "&studylog_returned_row_lengths".into());
    }
    all
}

fn c_type(Type { item, dimensions }: Type) -> String {
    let item = match item {
        Item::Long => "long long".to_owned(),
        Item::String => "char*".to_owned(),
        node if node.is_node() => format!("struct {}*", node.name()),
        other => other.name().to_owned(),
    };
    item + &"*".repeat(dimensions)
}

/// A parameter without its name, which might be that of a type.
fn c_type_in(declared: &str) -> &str {
    declared.rsplit_once(' ').map_or(declared, |(of_type, _name)| of_type)
}
