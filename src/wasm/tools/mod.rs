//! The exports of the tools entry.

mod crawlers;
mod diagnostics;
mod editor;
mod sessions;
