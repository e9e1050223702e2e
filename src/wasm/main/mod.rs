//! The exports of the main entry.

mod contents;
mod encoding;
mod file;
mod queries;
