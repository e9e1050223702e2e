//! A file's groups, directives and preferences, as plain objects.

use std::borrow::Cow;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::file::File;
use super::values::ValueView;
use crate::robots::Entry;
use crate::syntax::Key;
use crate::wasm::views::{RuleView, to_js};
use crate::{Dialect, Rule, Usage};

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
    for url in file.robots.sitemaps_in(file.dialect.unwrap_or(Dialect::STANDARD)) {
        urls.push(&JsValue::from_str(&url));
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
    data: Option<ValueView<'a>>,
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
        let RuleView { allow, pattern: value, line, from, to } = file.view().rule(&written);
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
                let name = if key == Key::Unknown { file.view().text(entry.name) } else { key.name().into() };
                let (name, data) = (name.to_ascii_lowercase(), file.robots.value(entry).map(ValueView::from));
                group.directives.push(DirectiveView { name, value, data, line, from, to });
            }
        }
    }
    group
}

/// What stands before the first group, and then each group.
pub fn contents(file: &File) -> JsValue {
    let outline = file.robots.outline(file.dialect.unwrap_or(Dialect::STANDARD));
    let parts = js_sys::Array::new();
    for entries in [outline.preamble()].into_iter().chain(outline.groups()) {
        parts.push(&to_js(&group(file, entries)));
    }
    parts.into()
}
