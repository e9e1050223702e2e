//! Rules for web servers.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::strings::{strings, written};
use crate::server_rules::Server;

/// `values` has `agents` names, and then the addresses.
#[wasm_bindgen]
pub fn server_rules(values: &Array, agents: usize, nginx: bool) -> JsValue {
    let values = strings(values);
    let values: Vec<_> = values.iter().map(String::as_str).collect();
    let (agents, addresses) = values.split_at(agents);
    let server = if nginx { Server::Nginx } else { Server::Apache };
    written(crate::server_rules::server_rules(agents, server, addresses))
}
