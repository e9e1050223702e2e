//! Questions about the crawler table. They answer with names.

use wasm_bindgen::prelude::*;

use crate::Crawler;

#[wasm_bindgen]
pub fn identify(name_or_header: &str) -> Option<String> {
    Crawler::identify(name_or_header).map(|crawler| crawler.name.into())
}

#[wasm_bindgen]
pub fn search_crawlers(query: &str) -> Vec<String> {
    Crawler::search(query).iter().map(|crawler| crawler.name.into()).collect()
}
