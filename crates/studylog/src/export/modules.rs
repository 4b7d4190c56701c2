//! Which of a crate's top modules an export needs.

use anyhow::Result;
use syn::{spanned::Spanned, Item, ItemMod};

use super::words::{words_of, words_of_text};

pub struct Module {
    pub name: String,
    pub text: String,
}

/// The items of a crate's root, and apart from them the modules that are used by name.
pub fn split(whole_crate: &str) -> Result<(String, Vec<Module>)> {
    let mut root = Vec::new();
    let mut modules = Vec::new();
    for item in syn::parse_file(whole_crate)?.items {
        let text = whole_crate[item.span().byte_range()].to_owned();
        match item {
            Item::Mod(module) if !works_unnamed(&module) => {
                modules.push(Module { name: module.ident.to_string(), text })
            }
            _ => root.push(text),
        }
    }
    Ok((root.join("\n\n"), modules))
}

/// Macros, and an `impl` for a type from elsewhere, are used without the name of their module.
fn works_unnamed(module: &ItemMod) -> bool {
    let words = words_of(module);
    let defines = |name: &String| {
        words.windows(2).any(|pair| ["struct", "enum"].contains(&&*pair[0]) && pair[1] == *name)
    };
    let is_foreign_impl = |item: &Item| match item {
        Item::Impl(block) => !words_of(&block.self_ty).iter().any(defines),
        _ => false,
    };
    words.iter().any(|word| word == "macro_use" || word == "macro_export")
        || module.content.iter().flat_map(|(_, items)| items).any(is_foreign_impl)
}

/// The modules that `code` names, those that they name, and so on.
pub fn named_by(code: &str, mut candidates: Vec<Module>) -> Vec<Module> {
    let mut words = words_of_text(code);
    let mut named = Vec::new();
    while let Some(index) = candidates.iter().position(|module| names(&words, &module.name)) {
        let module = candidates.remove(index);
        words.extend(words_of_text(&module.text));
        named.push(module);
    }
    named
}

/// A module is named before `::`, or anywhere in a `use`. Elsewhere its name is a variable's.
fn names(words: &[String], module: &str) -> bool {
    let statements = words.split(|word| word == ";");
    let mut imports = statements.flat_map(|it| it.iter().skip_while(|word| *word != "use"));
    words.windows(2).any(|pair| pair == [module, "::"]) || imports.any(|word| word == module)
}
