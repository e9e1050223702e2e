//! The plain objects that JavaScript receives, with positions in UTF-16 units.

use std::borrow::Cow;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::file::File;
use super::positions::Positions;
use crate::bytes::Window;
use crate::syntax::{Key, Span, Value};
use crate::{Agent, Dialect, Entry, Rule, Rules, UrlError, Usage};

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

fn text(file: &File, span: Span) -> Cow<'_, str> {
    String::from_utf8_lossy(file.robots.source().get(span))
}

#[derive(Serialize)]
pub struct RuleView<'a> {
    allow: bool,
    pattern: Cow<'a, str>,
    line: u32,
    from: u32,
    to: u32,
}

#[inline(never)]
pub fn rule<'a>(file: &'a File, rule: &Rule) -> RuleView<'a> {
    let (from, to) = (file.positions().utf16(rule.span.start), file.positions().utf16(rule.span.end));
    RuleView { allow: rule.allow, pattern: text(file, rule.pattern), line: rule.line, from, to }
}

#[derive(Serialize)]
struct VerdictView<'a> {
    allowed: bool,
    reason: &'a str,
    rule: Option<RuleView<'a>>,
    overridden: Vec<RuleView<'a>>,
    agent: &'a str,
    group: Option<String>,
    dialect: &'a str,
    matched: Vec<[u32; 2]>,
}

/// A `Verdict`, but for its `url`.
pub fn verdict(file: &File, rules: &Rules, agent: &Agent, url: &str) -> Result<JsValue, UrlError> {
    let verdict = rules.explain(url)?;
    let in_url = Positions::new(Window::copy(url.as_bytes(), &mut Vec::new()), false);
    // A pattern can end inside the escapes of one character.
    let whole = |part: &std::ops::Range<usize>| {
        [url.floor_char_boundary(part.start), url.ceil_char_boundary(part.end)]
    };
    Ok(to_js(&VerdictView {
        allowed: verdict.allowed,
        reason: verdict.reason.name(),
        rule: verdict.rule.map(|winner| rule(file, &winner)),
        overridden: verdict.overridden.iter().map(|loser| rule(file, loser)).collect(),
        agent: agent.name(),
        group: rules.group().map(str::to_ascii_lowercase),
        dialect: rules.dialect().name(),
        matched: verdict.matched.iter().map(|part| whole(part).map(|at| in_url.utf16(at as u32))).collect(),
    }))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct UsageView<'a> {
    search: Option<bool>,
    ai_input: Option<bool>,
    ai_train: Option<bool>,
    licenses: Vec<&'a str>,
}

pub fn usage(Usage { preferences, licenses }: Usage) -> JsValue {
    to_js(&UsageView {
        search: preferences.search,
        ai_input: preferences.ai_input,
        ai_train: preferences.ai_train,
        licenses,
    })
}

pub fn sitemaps(file: &File) -> JsValue {
    let urls = js_sys::Array::new();
    for url in file.robots.sitemaps(file.dialect.unwrap_or(Dialect::Rfc9309)) {
        urls.push(&JsValue::from_str(&String::from_utf8_lossy(url)));
    }
    urls.into()
}

#[derive(Serialize)]
struct AgentView<'a> {
    name: Cow<'a, str>,
    line: u32,
    from: u32,
    to: u32,
}

#[derive(Serialize)]
struct DirectiveView<'a> {
    name: String,
    value: Cow<'a, str>,
    data: Option<Value<'a>>,
    line: u32,
    from: u32,
    to: u32,
}

#[derive(Default, Serialize)]
struct GroupView<'a> {
    agents: Vec<AgentView<'a>>,
    rules: Vec<RuleView<'a>>,
    directives: Vec<DirectiveView<'a>>,
    line: u32,
    from: u32,
    to: u32,
}

#[inline(never)]
fn group<'a>(file: &'a File, entries: &[Entry]) -> GroupView<'a> {
    let mut group = GroupView::default();
    for entry in entries {
        let written = Rule {
            allow: entry.key == Key::Allow,
            line: entry.line,
            pattern: entry.value,
            span: entry.span(),
        };
        let RuleView { allow, pattern: value, line, from, to } = rule(file, &written);
        if group.line == 0 {
            (group.line, group.from) = (line, from);
        }
        group.to = to;
        match entry.key {
            Key::UserAgent => group.agents.push(AgentView { name: value, line, from, to }),
            Key::Allow | Key::Disallow => {
                group.rules.push(RuleView { allow, pattern: value, line, from, to })
            }
            key => {
                let name = if key == Key::Unknown { text(file, entry.name) } else { key.name().into() };
                let (name, data) = (name.to_ascii_lowercase(), file.robots.value(entry));
                group.directives.push(DirectiveView { name, value, data, line, from, to });
            }
        }
    }
    group
}

/// What stands before the first group, and then each group.
pub fn contents(file: &File) -> JsValue {
    let outline = file.robots.outline(file.dialect.unwrap_or(Dialect::Rfc9309));
    let parts = js_sys::Array::new();
    for entries in [outline.preamble()].into_iter().chain(outline.groups()) {
        parts.push(&to_js(&group(file, entries)));
    }
    parts.into()
}
