//! Questions about the crawler table.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::options::{borrowed, from_js};
use super::written::written;
use crate::vetting::expand_purposes;
use crate::wasm::views::to_js;
use crate::{Agent, CRAWLERS, Crawler};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CrawlerView {
    name: &'static str,
    operator: Option<&'static str>,
    purpose: &'static str,
    chain: Vec<String>,
    obeys: &'static str,
    crawl_delay: Option<bool>,
    successor: Option<&'static str>,
    major: bool,
    docs: Option<&'static str>,
    products: Option<&'static str>,
}

/// The whole table. The build asks for it, and the other exports answer with names from it.
#[wasm_bindgen]
pub fn crawlers() -> JsValue {
    let views = CRAWLERS.iter().map(|crawler| CrawlerView {
        name: crawler.name,
        operator: crawler.operator,
        purpose: crawler.purpose.name(),
        chain: Agent::new(crawler.name).chain().map(String::from).collect(),
        obeys: crawler.obeys.name(),
        crawl_delay: crawler.crawl_delay,
        successor: crawler.successor,
        major: crawler.major,
        docs: crawler.docs,
        products: crawler.products,
    });
    to_js(&views.collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn identify(name_or_header: &str) -> Option<String> {
    Crawler::identify(name_or_header).map(|crawler| crawler.name.into())
}

#[wasm_bindgen]
pub fn search_crawlers(query: &str) -> Vec<String> {
    Crawler::search(query).iter().map(|crawler| crawler.name.into()).collect()
}

/// The names, or a refusal.
#[wasm_bindgen]
pub fn expand_crawlers(names: JsValue) -> JsValue {
    match expand_purposes("agents", &borrowed(&from_js::<Vec<String>>(names))) {
        Ok(names) => to_js(&names),
        Err(refusal) => written(Err(refusal)),
    }
}
