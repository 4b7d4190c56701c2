//! Which items a `main` needs, judged by names.

use std::collections::HashSet;

use super::mentions::Mention;
use super::outline::{Item, Kind, Outline};

/// One flag for each item of the outline.
pub fn of(outline: &Outline, main: &[Mention]) -> Vec<bool> {
    let said = main.iter().map(|mention| (0, mention.clone())).collect();
    let mut search = Search { outline, needed: vec![false; outline.items.len()], said };
    while let Some(index) =
        (0..outline.items.len()).find(|&at| !search.needed[at] && search.wants(at))
    {
        let Item { module, mentions, .. } = &outline.items[index];
        search.needed[index] = true;
        search.said.extend(mentions.iter().map(|mention| (*module, mention.clone())));
    }
    search.needed
}

struct Search<'a> {
    outline: &'a Outline,
    needed: Vec<bool>,
    /// What the needed items mention, and in which module.
    said: HashSet<(usize, Mention)>,
}

impl Search<'_> {
    fn wants(&self, index: usize) -> bool {
        let Item { module, kind, .. } = &self.outline.items[index];
        let is_used = |module: usize| self.needed_items().any(|item| item.module == module);
        match kind {
            Kind::Named(name) => self.is_named(*module, name),
            Kind::Import { name, .. } if name == "*" => is_used(*module),
            // A trait may be imported for its methods alone, and then nothing names it.
            Kind::Import { name, path, .. } => {
                self.is_named(*module, name)
                    || path[0] == "std" && is_used(*module) && !self.is_ever_named(*module, name)
            }
            Kind::Module(child) => is_used(*child),
            Kind::Block => self
                .needed_items()
                .any(|it| matches!(it.kind, Kind::Member { block, .. } if block == index)),
            Kind::Member { owner, name, .. } => {
                self.is_present(owner)
                    && self.said.iter().any(|(from, mention)| match mention {
                        Mention::Method(called) => called == name,
                        Mention::Path(of, called) => {
                            called == name
                                && (of == owner
                                    || of == "Self" && from == module
                                    || self.is_alias(of))
                        }
                        Mention::Bare(_) => false,
                    })
            }
            Kind::Trait { name, owner } => {
                let is_ours = |name: &String| self.items_called(name).next().is_some();
                self.is_present(name) && self.is_present(owner) && (is_ours(name) || is_ours(owner))
            }
            Kind::Other => is_used(*module),
            Kind::Unwanted => false,
        }
    }

    fn needed_items(&self) -> impl Iterator<Item = &Item> {
        self.outline.flagged(&self.needed)
    }

    fn items_called<'a>(&'a self, name: &'a str) -> impl Iterator<Item = usize> + 'a {
        (0..self.needed.len()).filter(
            move |&at| matches!(&self.outline.items[at].kind, Kind::Named(it) if it == name),
        )
    }

    /// Whether a type or a trait is in the export, or comes from `std`.
    fn is_present(&self, name: &str) -> bool {
        self.items_called(name).next().is_none()
            || self.items_called(name).any(|at| self.needed[at])
    }

    /// `type Map = Grid<bool>` or `use … as Map` lets a member be reached under another name.
    fn is_alias(&self, name: &str) -> bool {
        self.needed_items().any(|item| match &item.kind {
            Kind::Named(it) => {
                it == name
                    && item.mentions.iter().take(2).any(|it| *it == Mention::Bare("type".into()))
            }
            Kind::Import { name: it, path, .. } => it == name && path.last() != Some(it),
            _ => false,
        })
    }

    /// Whether needed code can mean the item `name` of `module`.
    fn is_named(&self, module: usize, name: &str) -> bool {
        let modules = &self.outline.modules;
        let means_it = |from: usize, owner: &str| match owner {
            "super" => modules[from].parent == module,
            "self" => from == module,
            _ => modules[module].name == owner,
        };
        let sees_all_of_it = |from: usize| {
            self.needed_items().any(|item| match &item.kind {
                Kind::Import { name, path, .. } => {
                    item.module == from && name == "*" && means_it(from, &path[path.len() - 2])
                }
                _ => false,
            })
        };
        self.said.iter().any(|(from, mention)| match mention {
            Mention::Bare(said) => said == name && (*from == module || sees_all_of_it(*from)),
            Mention::Path(owner, said) => said == name && means_it(*from, owner),
            Mention::Method(_) => false,
        })
    }

    fn is_ever_named(&self, module: usize, name: &str) -> bool {
        let mention = Mention::Bare(name.to_owned());
        self.outline
            .items
            .iter()
            .any(|item| item.module == module && item.mentions.contains(&mention))
    }
}
