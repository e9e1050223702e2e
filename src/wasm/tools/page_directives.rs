//! A page's own directives.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::strings::strings;
use crate::Agent;
use crate::page_directives::PageDirectives;
use crate::wasm::views::to_js;

/// `meta` has each tag's name and then its content.
#[wasm_bindgen]
pub fn page_directives(meta: &Array, headers: &Array, agent: &str) -> JsValue {
    let (meta, headers, agent) = (strings(meta), strings(headers), Agent::new(agent));
    let mut page = PageDirectives::default();
    for [name, content] in meta.as_chunks().0 {
        page.read_meta(&agent, name, content);
    }
    for header in &headers {
        page.read_header(&agent, header);
    }
    to_js(&page)
}
