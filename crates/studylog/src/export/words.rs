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
