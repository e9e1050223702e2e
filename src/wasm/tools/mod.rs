//! The exports of the tools entry.

mod author;
mod crawlers;
mod diagnostics;
mod diff;
mod editor;
mod generate;
mod page_directives;
mod server_rules;
mod sessions;
mod strings;
