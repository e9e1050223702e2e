//! Sets of crawlers by purpose.

use crate::{CRAWLERS, Purpose};

/// The names of the known crawlers with this purpose.
pub fn preset(purpose: Purpose) -> impl Iterator<Item = &'static str> {
    CRAWLERS.iter().filter(move |crawler| crawler.purpose == purpose).map(|crawler| crawler.name)
}
