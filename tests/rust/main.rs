//! The Rust library's tests, in one binary.

mod api;
mod asking;
mod cases;
mod generate;
#[cfg(feature = "logs")]
mod log_promises;
#[cfg(feature = "tools")]
mod promises;
mod properties;
mod reference;
