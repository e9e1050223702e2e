//! The exports of the main entry.

mod contents;
mod file;
mod queries;
