//! Comparing a session's file with an earlier one.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::sessions::with_live;
use crate::wasm::TOO_LONG;
use crate::wasm::input::with_input;
use crate::wasm::positions::Positions;
use crate::wasm::views::{RuleView, View, to_js};
use crate::{Agent, Robots};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ChangeView<'a> {
    path: &'a str,
    allowed_after: bool,
    before: Option<RuleView<'a>>,
    after: Option<RuleView<'a>>,
}

/// Takes the earlier file from the input. Answers with whether the files are equivalent, and then three
/// items for each set of crawlers: their names, their changes, and rows of URL, allowed and line.
#[wasm_bindgen]
pub fn diff(slot: u32, serial: f64, len: usize, from_bytes: bool, agents: Option<js_sys::Array>) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let after = live.session.robots();
        let Ok(before) = with_input(len, |text| Robots::parse_for(text.bytes(), after.site().clone())) else {
            return TOO_LONG.into();
        };
        let agent = |name: JsValue| Agent::new(&name.as_string().unwrap_or_default());
        let agents = agents.as_ref().map(|names| names.iter().map(agent).collect());
        let found = crate::diff(&before, after, agents, live.urls());
        let old =
            View { source: before.source(), positions: &Positions::new(before.source().whole(), from_bytes) };
        let answer = js_sys::Array::of1(&found.equivalent.into());
        for crawler in &found.crawlers {
            let changes = crawler.changes.iter().map(|change| {
                let (before, after) = (
                    change.before.map(|rule| old.rule(&rule)),
                    change.after.map(|rule| live.view().rule(&rule)),
                );
                to_js(&ChangeView { path: &change.path, allowed_after: change.allowed_after, before, after })
            });
            answer.push(&to_js(&&crawler.agents[..]));
            answer.push(&changes.collect::<js_sys::Array>());
            answer.push(&super::editor::rows(
                crawler.flipped.iter().map(|(url, now)| [*url, now.allowed.into(), now.line]),
            ));
        }
        answer.into()
    })
}
