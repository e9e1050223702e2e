//! The plain objects that JavaScript receives, with positions in UTF-16 units.

use std::borrow::Cow;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::positions::Positions;
use crate::bytes::Window;
use crate::syntax::{Source, Span};
use crate::{Rule, Rules, UrlError};

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

#[derive(Serialize)]
pub struct RuleView<'a> {
    pub allow: bool,
    pub pattern: Cow<'a, str>,
    pub line: u32,
    pub from: u32,
    pub to: u32,
}

/// A file's text, as JavaScript counts it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub source: &'a Source,
    pub positions: &'a Positions,
}

impl<'a> View<'a> {
    pub fn text(self, span: Span) -> Cow<'a, str> {
        self.source.text(span)
    }

    pub fn range(self, span: Span) -> (u32, u32) {
        (self.positions.utf16(span.start), self.positions.utf16(span.end))
    }

    #[inline(never)]
    pub fn rule(self, rule: &Rule) -> RuleView<'a> {
        let (from, to) = self.range(rule.span);
        RuleView { allow: rule.allow, pattern: self.text(rule.pattern), line: rule.line, from, to }
    }
}

#[derive(Serialize)]
struct VerdictView<'a> {
    allowed: bool,
    reason: &'a str,
    rule: Option<RuleView<'a>>,
    #[serde(rename = "ruleText")]
    rule_text: Option<Cow<'a, str>>,
    overridden: Vec<RuleView<'a>>,
    agent: &'a str,
    group: Option<String>,
    dialect: &'a str,
    matched: Vec<[u32; 2]>,
    notes: &'a [&'a str],
}

/// A `Verdict`, but for its `url`.
pub fn verdict(view: View, rules: &Rules, url: &str) -> Result<JsValue, UrlError> {
    let verdict = rules.explain(url)?;
    let in_url = Positions::new(Window::copy(url.as_bytes(), &mut Vec::new()), false);
    // A pattern can end inside the escapes of one character.
    let whole = |part: &std::ops::Range<usize>| {
        [url.floor_char_boundary(part.start), url.ceil_char_boundary(part.end)]
    };
    Ok(to_js(&VerdictView {
        allowed: verdict.allowed,
        reason: verdict.reason.name(),
        rule: verdict.rule.map(|winner| view.rule(&winner)),
        rule_text: verdict.rule.map(|winner| view.text(winner.span)),
        overridden: verdict.overridden.iter().map(|loser| view.rule(loser)).collect(),
        agent: rules.agent().name(),
        group: rules.group().map(str::to_ascii_lowercase),
        dialect: rules.dialect().name(),
        notes: &verdict.notes,
        matched: verdict.matched.iter().map(|part| whole(part).map(|at| in_url.utf16(at as u32))).collect(),
    }))
}
