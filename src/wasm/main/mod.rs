//! The exports of the main entry.

mod contents;
mod encoding;
mod fetch;
mod file;
mod packed;
mod queries;
mod values;
