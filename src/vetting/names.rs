//! The check on crawlers' names.

use super::Refusal;
use crate::bytes::{AsciiSet, eq_ignore_case};
use crate::{CRAWLERS, Crawler, Dialect};

/// The name without surrounding space, if nothing in it is syntax to robots.txt or to a server.
pub(crate) fn checked_name<'a>(field: &str, value: &'a str) -> Result<&'a str, Refusal> {
    const NAME: AsciiSet = AsciiSet::ALPHANUMERIC.with(b"_.-! ");
    let name = value.trim_ascii();
    if (1..=100).contains(&name.len()) && name.bytes().all(|byte| NAME.contains(byte)) {
        return Ok(name);
    }
    let why = if name.contains(',') {
        "is not a crawler's name, but a list. Give each name on its own"
    } else {
        "is not a crawler's name. Write one like \"GPTBot\": up to 100 letters, digits, spaces and _.-!"
    };
    Err(Refusal::of(field, value, why))
}

/// Refuses a `name` that a robots.txt would not apply to the crawler that was meant by it.
pub(crate) fn check_meant(field: &str, value: &str, name: &str) -> Result<(), Refusal> {
    if Crawler::named(name.as_bytes()).is_some() {
        return Ok(());
    }
    if let Some(crawler) = known_as(name) {
        let why = format!("is a company or a product, not a crawler. Write a name like \"{}\"", crawler.name);
        return Err(Refusal::of(field, value, &why));
    }
    if Crawler::named(Dialect::shortest_token(name.as_bytes())).is_some() {
        return Err(Refusal::of(
            field,
            value,
            "would be cut short to another crawler's name. Write the exact name",
        ));
    }
    Ok(())
}

/// The best-known crawler of the company or product called `name`.
fn known_as(name: &str) -> Option<&'static Crawler> {
    let is_name = |other: &str| eq_ignore_case(other.trim_ascii().as_bytes(), name.as_bytes());
    CRAWLERS.iter().filter(|crawler| crawler.docs.is_some() && crawler.successor.is_none()).find(|crawler| {
        crawler.operator.is_some_and(is_name)
            || crawler.products.is_some_and(|products| products.split(',').any(is_name))
            || eq_ignore_case(crawler.name.as_bytes(), format!("{name}bot").as_bytes())
    })
}
