//! Why a value cannot be written into a file, and the check on crawler names that the writers share.

use crate::bytes::AsciiSet;
use crate::text::{joined, trimmed};
use crate::words::quote;

/// A value that was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// Names the field, the value and the remedy.
    pub message: String,
    /// Whether the input is past a limit, rather than wrong.
    pub too_large: bool,
}

impl Refusal {
    #[inline(never)]
    pub(crate) fn of(field: &str, value: &str, why: &str) -> Self {
        Self {
            message: joined(&["The value ", &quote(value), " in ", field, " ", why, "."]),
            too_large: false,
        }
    }

    #[inline(never)]
    pub(crate) fn limit(message: &str) -> Self {
        Self { message: joined(&[message]), too_large: true }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

/// The name without surrounding space, if nothing in it is syntax to robots.txt or to a server.
#[inline(never)]
pub(crate) fn checked_name<'a>(field: &str, value: &'a str) -> Result<&'a str, Refusal> {
    const NAME: AsciiSet = AsciiSet::ALPHANUMERIC.with(b"_.-! ");
    let name = trimmed(value);
    if (1..=100).contains(&name.len()) && name.bytes().all(|byte| NAME.contains(byte)) {
        return Ok(name);
    }
    let why = "is not a crawler's name. Pass one like \"GPTBot\": up to 100 letters, digits, spaces and _.-!";
    Err(Refusal::of(field, value, why))
}
