//! The crawler table.

use wasm_bindgen::prelude::*;

use crate::{CRAWLERS, Crawler};

/// The crawler's place in the table; past the end for none.
#[wasm_bindgen]
pub fn identify(name_or_header: &str) -> usize {
    let found = Crawler::identify(name_or_header);
    CRAWLERS.iter().take_while(|&crawler| found.is_none_or(|found| !std::ptr::eq(found, crawler))).count()
}
