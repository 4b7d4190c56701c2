//! Checks across the catalog and the book. They are one binary, since each costs a link.

mod book;
mod catalog;
mod checkout;
mod lessons;
#[cfg(unix)]
mod shelf;
mod translations;
mod tutorial;
