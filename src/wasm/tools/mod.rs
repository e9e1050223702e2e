//! The exports of the tools entry.

mod author;
mod crawlers;
mod diagnostics;
mod diff;
mod editor;
mod sessions;
