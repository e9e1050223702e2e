//! The Rust library's tests, in one binary.

mod cases;
mod generate;
mod properties;
mod reference;
