//! The checks that the fuzz targets share with the seeded tests.

#[path = "../rust/asking.rs"]
mod asking;
#[path = "../rust/log_promises.rs"]
pub mod log_promises;
#[path = "../rust/promises.rs"]
pub mod promises;
#[path = "../rust/reference.rs"]
mod reference;
