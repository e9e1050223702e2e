//! The exports of the tools entry.

mod author;
mod columns;
mod crawlers;
mod diagnostics;
mod diff;
mod editor;
mod generate;
mod options;
mod overview;
mod page_directives;
mod server_rules;
mod sessions;
mod settings;
mod tokens;
mod written;
