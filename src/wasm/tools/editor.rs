//! What an editor asks of a session.

use js_sys::{Uint8Array, Uint32Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::columns::Column;
use super::sessions::with_live;
use crate::Agent;
use crate::lint::Template;
use crate::session::CompletionKind;
use crate::syntax::Span;
use crate::wasm::input::{text, with_input};
use crate::wasm::status_of;
use crate::wasm::views::{View, to_js, verdict};

#[derive(Serialize)]
struct VerdictsView {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    status: Uint8Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    line: Uint32Array,
}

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
        to_js(&VerdictsView { status: statuses[..].into(), line: lines[..].into() })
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

#[derive(Serialize)]
struct CoverageView {
    line: Column,
    decides: Column,
    matches: Column,
}

#[wasm_bindgen]
pub fn coverage(slot: u32, serial: f64) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let rules = live.session.coverage();
        to_js(&CoverageView {
            line: Column::of(&rules, |rule| rule.line),
            decides: Column::of(&rules, |rule| rule.decides),
            matches: Column::of(&rules, |rule| rule.matches),
        })
    })
}

#[derive(Serialize)]
struct DecidedView {
    from: Column,
    to: Column,
    line: Column,
    allow: Column,
    decides: Column,
}

#[wasm_bindgen]
pub fn decided(slot: u32, serial: f64, from: u32, to: u32) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let (rules, positions) = (live.session.decides(live.span(from, to)), live.view().positions);
        to_js(&DecidedView {
            from: Column::of(&rules, |(rule, _)| positions.utf16(rule.span.start)),
            to: Column::of(&rules, |(rule, _)| positions.utf16(rule.span.end)),
            line: Column::of(&rules, |(rule, _)| rule.line),
            allow: Column::of(&rules, |(rule, _)| rule.allow.into()),
            decides: Column::of(&rules, |&(_, decides)| decides),
        })
    })
}

#[derive(Serialize)]
struct RangesView {
    from: Column,
    to: Column,
}

impl RangesView {
    fn of(view: View, spans: &[Span]) -> Self {
        Self {
            from: Column::of(spans, |span| view.positions.utf16(span.start)),
            to: Column::of(spans, |span| view.positions.utf16(span.end)),
        }
    }
}

#[wasm_bindgen]
pub fn inactive(slot: u32, serial: f64, from: u32, to: u32) -> JsValue {
    with_live(slot, serial, &mut |live| {
        to_js(&RangesView::of(live.view(), &live.session.inactive(live.span(from, to))))
    })
}

#[derive(Serialize)]
struct GroupView {
    from: u32,
    to: u32,
    names: RangesView,
}

#[wasm_bindgen]
pub fn groups_in(slot: u32, serial: f64) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let list = js_sys::Array::new();
        for group in live.session.groups() {
            let (from, to) = live.view().range(group.span);
            list.push(&to_js(&GroupView { from, to, names: RangesView::of(live.view(), &group.names) }));
        }
        list.into()
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TemplateView {
    ranges: RangesView,
    has_front_matter: bool,
    writes_rules: bool,
}

#[wasm_bindgen]
pub fn template(slot: u32, serial: f64) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let Some(template) = Template::of(live.session.robots().source()) else { return JsValue::NULL };
        let Template { spans, has_front_matter, writes_rules } = template;
        to_js(&TemplateView { ranges: RangesView::of(live.view(), &spans), has_front_matter, writes_rules })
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
            CompletionView {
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
            }
        });
        to_js(&views.collect::<Vec<_>>())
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
