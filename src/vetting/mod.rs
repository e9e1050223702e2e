//! Turns away what cannot be written safely into a robots.txt or a server's rules.

mod hosts;
mod names;
mod purposes;
mod refusal;

pub(crate) use hosts::{authority, is_ipv4, leading_host, web_scheme};
pub(crate) use names::{check_meant, checked_name};
pub(crate) use purposes::{expand_purposes, purpose_members};
pub use refusal::Refusal;
