//! Comparing a session's file with an earlier one.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::columns::Column;
use super::options::from_js;
use super::sessions::with_live;
use crate::wasm::TOO_LONG;
use crate::wasm::input::with_input;
use crate::wasm::positions::Positions;
use crate::wasm::views::{RuleView, View, to_js};
use crate::{Agent, Change, CrawlerDiff, DirectiveChange, Robots, Stated};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct DiffOptions {
    agents: Option<Vec<String>>,
    /// Whether the earlier file came as bytes.
    from_bytes: bool,
}

#[derive(Serialize)]
struct DiffView<'a> {
    equivalent: Option<bool>,
    complete: bool,
    crawlers: Vec<CrawlerDiffView<'a>>,
    directives: Vec<DirectiveView<'a>>,
}

#[derive(Serialize)]
struct DirectiveView<'a> {
    directive: &'a str,
    agents: &'a [String],
    path: Option<&'a str>,
    before: Option<StatedView<'a>>,
    after: Option<StatedView<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum StatedView<'a> {
    Text(&'a str),
    Seconds(f64),
    Consent(bool),
}

#[derive(Serialize)]
struct CrawlerDiffView<'a> {
    agents: &'a [String],
    changes: Vec<ChangeView<'a>>,
    flipped: FlippedView,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ChangeView<'a> {
    path: &'a str,
    allowed_after: bool,
    before: Option<RuleView<'a>>,
    after: Option<RuleView<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FlippedView {
    /// A place in the list.
    url: Column,
    allowed_after: Column,
    line: Column,
}

fn crawler_view<'a>(found: &'a CrawlerDiff, before: View<'a>, after: View<'a>) -> CrawlerDiffView<'a> {
    let change_view = |change: &'a Change| ChangeView {
        path: &change.path,
        allowed_after: change.allowed_after,
        before: change.before.map(|rule| before.rule(&rule)),
        after: change.after.map(|rule| after.rule(&rule)),
    };
    CrawlerDiffView {
        agents: &found.agents,
        changes: found.changes.iter().map(change_view).collect(),
        flipped: FlippedView {
            url: Column::of(&found.flipped, |&(url, _)| url),
            allowed_after: Column::of(&found.flipped, |(_, now)| now.allowed.into()),
            line: Column::of(&found.flipped, |(_, now)| now.line),
        },
    }
}

fn directive_view(change: &DirectiveChange) -> DirectiveView<'_> {
    let [before, after] = [&change.before, &change.after].map(|stated| {
        stated.as_ref().map(|stated| match stated {
            Stated::Text(text) => StatedView::Text(text),
            Stated::Seconds(seconds) => StatedView::Seconds(*seconds),
            Stated::Consent(given) => StatedView::Consent(*given),
        })
    });
    DirectiveView {
        directive: &change.directive,
        agents: &change.agents,
        path: change.path.as_deref(),
        before,
        after,
    }
}

/// Takes the earlier file from the input.
#[wasm_bindgen]
pub fn diff(slot: u32, serial: f64, len: usize, options: JsValue) -> JsValue {
    let DiffOptions { agents, from_bytes } = from_js(options);
    with_live(slot, serial, &mut |live| {
        let after = live.session.robots();
        let Ok(before) = with_input(len, |text| Robots::parse_for(text.bytes(), after.site().clone())) else {
            return TOO_LONG.into();
        };
        let agents = agents.as_ref().map(|names| names.iter().map(|name| Agent::new(name)).collect());
        let found = crate::diff(&before, after, agents, live.urls());
        let old =
            View { source: before.source(), positions: &Positions::new(before.source().whole(), from_bytes) };
        let crawlers = found.crawlers.iter().map(|crawler| crawler_view(crawler, old, live.view())).collect();
        let directives = found.directives.iter().map(directive_view).collect();
        to_js(&DiffView { equivalent: found.equivalent, complete: found.complete, crawlers, directives })
    })
}
