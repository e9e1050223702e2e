//! What an editor asks of a session. Rows of numbers go out as one typed array.

use js_sys::{Array, Uint8Array, Uint32Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::sessions::with_live;
use crate::Agent;
use crate::session::CompletionKind;
use crate::wasm::input::{text, with_input};
use crate::wasm::status_of;
use crate::wasm::views::{to_js, verdict};

pub fn rows<const N: usize>(rows: impl Iterator<Item = [u32; N]>) -> JsValue {
    Uint32Array::from(rows.collect::<Vec<_>>().as_flattened()).into()
}

/// The statuses and the lines.
#[wasm_bindgen]
pub fn verdicts(slot: u32, serial: f64) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let verdicts = live.session.verdicts();
        let (mut statuses, mut lines) = (vec![0; verdicts.len()], vec![0; verdicts.len()]);
        for ((status, line), verdict) in statuses.iter_mut().zip(&mut lines).zip(verdicts) {
            (*status, *line) = verdict.map_or_else(
                |error| (status_of(error), 0),
                |decision| (decision.allowed.into(), decision.line),
            );
        }
        Array::of2(&Uint8Array::from(&statuses[..]), &Uint32Array::from(&lines[..])).into()
    })
}

/// Explains the URL in the input, for `agent` or else the session's crawler.
#[wasm_bindgen]
pub fn explain_in(slot: u32, serial: f64, len: usize, agent: Option<String>) -> JsValue {
    with_live(slot, serial, &mut |live| {
        if agent.is_none() {
            // Rows of a list are explained one after another, so the session's rules are worth compiling.
            live.session.rules();
        }
        let agent = agent.as_deref().map_or_else(|| live.session.agent().clone(), Agent::new);
        let explained = with_input(len, |url| {
            let rules = live.session.rules_near(&agent, url)?;
            verdict(live.view(), &rules, text(url))
        });
        explained.unwrap_or_else(|error| status_of(error).into())
    })
}

/// Rows of line, decides and matches.
#[wasm_bindgen]
pub fn coverage(slot: u32, serial: f64) -> JsValue {
    with_live(slot, serial, &mut |live| {
        rows(live.session.coverage().iter().map(|row| [row.line, row.decides, row.matches]))
    })
}

/// Rows of from, to, line, allow and decides.
#[wasm_bindgen]
pub fn decided(slot: u32, serial: f64, from: u32, to: u32) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let found = live.session.decides(live.span(from, to));
        rows(found.iter().map(|(rule, decides)| {
            let (from, to) = live.view().range(rule.span);
            [from, to, rule.line, rule.allow.into(), *decides]
        }))
    })
}

/// Rows of from and to.
#[wasm_bindgen]
pub fn inactive(slot: u32, serial: f64, from: u32, to: u32) -> JsValue {
    with_live(slot, serial, &mut |live| {
        rows(live.session.inactive(live.span(from, to)).iter().map(|&span| live.view().range(span).into()))
    })
}

/// Rows of from, to and kind.
#[wasm_bindgen]
pub fn tokens(slot: u32, serial: f64, from: u32, to: u32) -> JsValue {
    with_live(slot, serial, &mut |live| {
        rows(live.session.tokens(live.span(from, to)).iter().map(|token| {
            let (from, to) = live.view().range(token.span);
            [from, to, token.kind as u32]
        }))
    })
}

#[derive(Serialize)]
struct CompletionView<'a> {
    label: &'a str,
    kind: &'a str,
    detail: &'a str,
    from: u32,
    to: u32,
    insert: &'a str,
}

#[wasm_bindgen]
pub fn complete(slot: u32, serial: f64, at: u32) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let found = live.session.complete(live.byte(at));
        let views = found.iter().map(|one| {
            let (from, to) = live.view().range(one.span);
            to_js(&CompletionView {
                label: &one.label,
                kind: match one.kind {
                    CompletionKind::Directive => "directive",
                    CompletionKind::Crawler => "crawler",
                    CompletionKind::Path => "path",
                },
                detail: &one.detail,
                from,
                to,
                insert: &one.insert,
            })
        });
        views.collect::<Array>().into()
    })
}

#[derive(Serialize)]
struct HoverView<'a> {
    from: u32,
    to: u32,
    title: &'a str,
    paragraphs: &'a [String],
    docs: Option<&'a str>,
}

#[wasm_bindgen]
pub fn hover(slot: u32, serial: f64, at: u32) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let Some(hover) = live.session.hover(live.byte(at)) else { return JsValue::NULL };
        let (from, to) = live.view().range(hover.span);
        to_js(&HoverView { from, to, title: &hover.title, paragraphs: &hover.paragraphs, docs: hover.docs })
    })
}

/// The text of a file that came as bytes, without its byte order mark.
#[wasm_bindgen]
pub fn text_of(slot: u32, serial: f64) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let text = String::from_utf8_lossy(live.session.robots().source().bytes());
        text.strip_prefix('\u{FEFF}').unwrap_or(&text).into()
    })
}
