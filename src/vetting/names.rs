//! The check on crawlers' names.

use super::Refusal;
use crate::bytes::AsciiSet;

/// The name without surrounding space, if nothing in it is syntax to robots.txt or to a server.
pub(crate) fn checked_name<'a>(field: &str, value: &'a str) -> Result<&'a str, Refusal> {
    const NAME: AsciiSet = AsciiSet::ALPHANUMERIC.with(b"_.-! ");
    let name = value.trim_ascii();
    if (1..=100).contains(&name.len()) && name.bytes().all(|byte| NAME.contains(byte)) {
        return Ok(name);
    }
    let why = "is not a crawler's name. Pass one like \"GPTBot\": up to 100 letters, digits, spaces and _.-!";
    Err(Refusal::of(field, value, why))
}
