//! The tokens that an editor highlights.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::columns::Column;
use super::sessions::with_live;
use crate::session::TokenKind;
use crate::wasm::views::to_js;

#[derive(Serialize)]
#[serde(remote = "TokenKind", rename_all = "kebab-case")]
enum KindName {
    Comment,
    UserAgent,
    Allow,
    Disallow,
    Directive,
    Unknown,
    Agent,
    Path,
    Wildcard,
    Escape,
    Url,
    Number,
    Value,
    Invalid,
}

#[derive(Serialize)]
struct KindView(#[serde(with = "KindName")] TokenKind);

#[derive(Serialize)]
struct TokensView {
    from: Column,
    to: Column,
    /// A place in `kinds`.
    kind: Column,
    /// The kinds that occur.
    kinds: Vec<KindView>,
}

#[wasm_bindgen]
pub fn tokens(slot: u32, serial: f64, from: u32, to: u32) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let (tokens, positions) = (live.session.tokens(live.span(from, to)), live.view().positions);
        let mut kinds = Vec::<KindView>::new();
        let kind = Column::of(&tokens, |token| {
            let place = kinds.iter().position(|seen| seen.0 == token.kind).unwrap_or_else(|| {
                kinds.push(KindView(token.kind));
                kinds.len() - 1
            });
            place as u32
        });
        to_js(&TokensView {
            from: Column::of(&tokens, |token| positions.utf16(token.span.start)),
            to: Column::of(&tokens, |token| positions.utf16(token.span.end)),
            kind,
            kinds,
        })
    })
}
