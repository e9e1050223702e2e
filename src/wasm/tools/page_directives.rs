//! A page's own directives.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::options::from_js;
use crate::Agent;
use crate::page_directives::{ImagePreview, PageDirectives};
use crate::wasm::views::to_js;

#[derive(Deserialize)]
struct Page {
    meta: Vec<MetaTag>,
    headers: Vec<String>,
}

#[derive(Deserialize)]
struct MetaTag {
    name: String,
    content: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DirectivesView<'a> {
    noindex: bool,
    nofollow: bool,
    nosnippet: bool,
    noarchive: bool,
    nocache: bool,
    noimageindex: bool,
    notranslate: bool,
    indexifembedded: bool,
    max_snippet: Option<u32>,
    max_image_preview: Option<&'a str>,
    max_video_preview: Option<u32>,
    dates: Vec<&'a str>,
    ignored: Vec<&'a str>,
}

#[wasm_bindgen]
pub fn page_directives(page: JsValue, agent: &str) -> JsValue {
    let (Page { meta, headers }, agent) = (from_js(page), Agent::new(agent));
    let mut found = PageDirectives::default();
    for tag in &meta {
        found.read_meta(&agent, &tag.name, &tag.content);
    }
    for header in &headers {
        found.read_header(&agent, header);
    }
    to_js(&DirectivesView {
        noindex: found.noindex,
        nofollow: found.nofollow,
        nosnippet: found.nosnippet,
        noarchive: found.noarchive,
        nocache: found.nocache,
        noimageindex: found.noimageindex,
        notranslate: found.notranslate,
        indexifembedded: found.indexifembedded,
        max_snippet: found.max_snippet,
        max_image_preview: found.max_image_preview.map(ImagePreview::name),
        max_video_preview: found.max_video_preview,
        dates: found.dates,
        ignored: found.ignored,
    })
}
