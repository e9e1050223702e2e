//! Turns away what cannot be written safely into a robots.txt or a server's rules.

mod names;
mod refusal;

pub(crate) use names::checked_name;
pub use refusal::Refusal;
