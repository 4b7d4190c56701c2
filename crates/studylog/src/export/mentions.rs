//! The names that a piece of code uses.

use proc_macro2::{TokenStream, TokenTree};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mention {
    /// `name`
    Bare(String),
    /// `owner::name`
    Path(String, String),
    /// `.name(…)`
    Method(String),
}

pub fn in_tokens(tokens: TokenStream) -> Vec<Mention> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is = |at: Option<usize>, mark: char| matches!(at.and_then(|at| tokens.get(at)), Some(TokenTree::Punct(it)) if it.as_char() == mark);
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let back = |steps: usize| at.checked_sub(steps);
        match token {
            // An attribute or a doc comment.
            TokenTree::Group(_) if is(back(1), '#') => {}
            TokenTree::Group(group) => found.extend(in_tokens(group.stream())),
            TokenTree::Ident(name) if is(back(1), ':') && is(back(2), ':') => {
                // After generics, as in `Grid::<u8>::from_fn`, the owner is not the token before.
                found.push(match back(3).map(|at| &tokens[at]) {
                    Some(TokenTree::Ident(owner)) => {
                        Mention::Path(owner.to_string(), name.to_string())
                    }
                    _ => Mention::Method(name.to_string()),
                });
            }
            TokenTree::Ident(name) if is(back(1), '.') && !is(back(2), '.') => {
                let is_call = matches!(tokens.get(at + 1), Some(TokenTree::Group(_)))
                    || is(Some(at + 1), ':');
                found.extend(is_call.then(|| Mention::Method(name.to_string())));
            }
            TokenTree::Ident(name) => found.push(Mention::Bare(name.to_string())),
            // A format string can name a constant: "at most {LIMIT}".
            TokenTree::Literal(literal) => {
                for after_brace in literal.to_string().split('{').skip(1) {
                    let name = after_brace.split(['}', ':']).next().unwrap_or_default();
                    found.push(Mention::Bare(name.to_owned()));
                }
            }
            TokenTree::Punct(_) => {}
        }
    }
    found
}
