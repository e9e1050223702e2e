//! Rules for web servers.

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::options::{borrowed, from_js};
use super::written::written;
use crate::server_rules::Server;

#[derive(Deserialize)]
struct Request {
    agents: Vec<String>,
    server: String,
    addresses: Vec<String>,
}

#[wasm_bindgen]
pub fn server_rules(request: JsValue) -> JsValue {
    let Request { agents, server, addresses } = from_js(request);
    let server = match server.as_str() {
        "apache" => Server::Apache,
        "nginx" => Server::Nginx,
        "caddy" => Server::Caddy,
        _ => unreachable!("JavaScript checks the server"),
    };
    written(crate::server_rules::server_rules(&borrowed(&agents), server, &borrowed(&addresses)))
}
