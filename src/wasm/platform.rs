//! The host's URL parser.

use wasm_bindgen::prelude::*;

use crate::bytes::Window;
use crate::{ParsedUrl, Site, UrlError};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = URL)]
    type Url;

    #[wasm_bindgen(constructor, catch, js_class = URL)]
    fn new(url: &str, base: &str) -> Result<Url, JsValue>;

    #[wasm_bindgen(method, getter, js_class = URL)]
    fn protocol(this: &Url) -> String;

    #[wasm_bindgen(method, getter, js_class = URL)]
    fn host(this: &Url) -> String;

    #[wasm_bindgen(method, getter, js_class = URL)]
    fn href(this: &Url) -> String;
}

fn parse(url: &str, base: &str) -> Option<ParsedUrl> {
    let url = Url::new(url, base).ok()?;
    let host = Some(url.host()).filter(|host| !host.is_empty())?;
    let mut origin = url.protocol();
    origin.push_str("//");
    // `search` hides a bare `?`, so the path and query are cut from `href`.
    let href = url.href();
    let rest = href.bytes().skip(origin.len()).skip_while(|byte| !b"/?#".contains(byte));
    let path = rest.take_while(|&byte| byte != b'#').map(char::from).collect();
    origin.push_str(&host);
    Some(ParsedUrl { origin, path })
}

pub fn any_site() -> Site {
    Site::with_parser(parse)
}

/// The site of `origin`, or of any origin if that is empty.
pub fn site(origin: Window) -> Result<Site, UrlError> {
    if origin.len() == 0 { Ok(any_site()) } else { any_site().only_of(origin) }
}
