//! Code as a list of words, in which comments and the insides of strings name nothing.

use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;

/// Names, literals and punctuation. `::` is one word, and any opening bracket is `(`.
pub fn words_of(syntax: &impl ToTokens) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut is_inside_colons = false;
    for token in syntax.to_token_stream() {
        match &token {
            TokenTree::Group(group) => {
                words.push("(".to_owned());
                words.extend(words_of(&group.stream()));
            }
            _ if is_inside_colons => words.last_mut().expect("the first colon").push(':'),
            _ => words.push(token.to_string()),
        }
        is_inside_colons = words.last().is_some_and(|word| word == ":")
            && matches!(token, TokenTree::Punct(colon) if colon.spacing() == Spacing::Joint);
    }
    words
}

pub fn words_of_text(code: &str) -> Vec<String> {
    words_of(&code.parse::<TokenStream>().unwrap_or_default())
}

/// The crates that a judge lacks. A name that begins a `use`, but is always before `::` and never
/// after it, is not one that this code defines or imports.
pub fn other_crates(code: &str) -> Vec<String> {
    let words = words_of_text(code);
    let at_hand = ["alloc", "core", "crate", "self", "std", "studylog_kit", "super"];
    let is_ours =
        |name| words.windows(3).any(|it| it[1] == name && (it[0] == "::" || it[2] != "::"));
    let roots = words.windows(2).filter(|pair| pair[0] == "use").map(|pair| pair[1].clone());
    roots.filter(|root| !at_hand.contains(&root.as_str()) && !is_ours(root.clone())).collect()
}
