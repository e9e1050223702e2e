//! The crawler table.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::wasm::views::to_js;
use crate::{Agent, CRAWLERS, Crawler};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CrawlerView<'a> {
    name: &'a str,
    operator: Option<&'a str>,
    purpose: &'a str,
    chain: Vec<&'a str>,
    obeys: &'a str,
    crawl_delay: Option<bool>,
    successor: Option<&'a str>,
    major: bool,
    docs: Option<&'a str>,
}

fn view(crawler: &Crawler) -> JsValue {
    let &Crawler { name, operator, purpose, obeys, crawl_delay, successor, major, docs } = crawler;
    let (agent, purpose, obeys) = (Agent::new(name), purpose.name(), obeys.name());
    to_js(&CrawlerView {
        name,
        operator,
        purpose,
        chain: agent.chain().collect(),
        obeys,
        crawl_delay,
        successor,
        major,
        docs,
    })
}

/// The build calls this, so that reading the table does not start the module.
#[wasm_bindgen]
pub fn crawlers() -> js_sys::Array {
    CRAWLERS.iter().map(view).collect()
}

/// The crawler's place in the table; past the end for none.
#[wasm_bindgen]
pub fn identify(name_or_header: &str) -> usize {
    let found = Crawler::identify(name_or_header);
    CRAWLERS.iter().take_while(|&crawler| found.is_none_or(|found| !std::ptr::eq(found, crawler))).count()
}
