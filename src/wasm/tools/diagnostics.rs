//! The linter's findings.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::options::from_js;
use super::sessions::with_live;
use crate::lint::{self, Diagnostic, Edit, Effect, Fix, Severity, Template, lint, lint_quickly};
use crate::syntax::ignore::Ignores;
use crate::wasm::views::{View, to_js};

#[derive(Serialize)]
#[serde(remote = "Severity", rename_all = "kebab-case")]
enum SeverityName {
    Error,
    Warning,
    Info,
}

#[derive(Serialize)]
struct EditView<'a> {
    from: u32,
    to: u32,
    insert: &'a str,
}

impl<'a> EditView<'a> {
    fn of(view: View, edit: &'a Edit) -> Self {
        let (from, to) = view.range(edit.span);
        Self { from, to, insert: &edit.insert }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct EffectView<'a> {
    changes_verdicts: Option<bool>,
    text: &'a str,
}

impl<'a> EffectView<'a> {
    fn of(effect: &'a Effect) -> Self {
        Self { changes_verdicts: effect.changes_verdicts(), text: effect.describe() }
    }
}

#[derive(Serialize)]
struct FixView<'a> {
    title: &'a str,
    safe: bool,
    bulk: bool,
    effect: EffectView<'a>,
    edits: Vec<EditView<'a>>,
}

#[derive(Serialize)]
struct DiagnosticView<'a> {
    code: &'a str,
    #[serde(with = "SeverityName")]
    severity: Severity,
    message: &'a str,
    line: u32,
    from: u32,
    to: u32,
    fixes: Vec<FixView<'a>>,
}

fn diagnostic<'a>(view: View, found: &'a Diagnostic) -> JsValue {
    let fix = |fix: &'a Fix| FixView {
        title: &fix.title,
        safe: fix.safety.is_safe(),
        bulk: fix.in_bulk,
        effect: EffectView::of(&fix.effect),
        edits: fix.edits.iter().map(|edit| EditView::of(view, edit)).collect(),
    };
    let &Diagnostic { code, severity, ref message, line, span, ref fixes } = found;
    let (from, to) = view.range(span);
    to_js(&DiagnosticView { code, severity, message, line, from, to, fixes: fixes.iter().map(fix).collect() })
}

#[wasm_bindgen]
pub fn diagnostics(slot: u32, serial: f64, deep: bool, as_template: bool) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let (robots, urls) = (live.session.robots(), live.urls());
        let mut found =
            if deep { lint(robots, urls, &live.settings) } else { lint_quickly(robots, &live.settings) };
        if as_template && let Some(template) = Template::of(robots.source()) {
            template.sift(&mut found);
        }
        found.iter().map(|found| diagnostic(live.view(), found)).collect::<js_sys::Array>().into()
    })
}

#[derive(Deserialize)]
struct EditInput {
    from: u32,
    to: u32,
    insert: String,
}

#[wasm_bindgen]
pub fn effect_of(slot: u32, serial: f64, edits: JsValue) -> JsValue {
    let edits: Vec<EditInput> = from_js(edits);
    with_live(slot, serial, &mut |live| {
        let edits: Vec<_> =
            edits.iter().map(|edit| Edit::new(live.span(edit.from, edit.to), &*edit.insert)).collect();
        to_js(&EffectView::of(&Effect::of(live.session.robots(), &edits)))
    })
}

#[derive(Serialize)]
struct IgnoredView<'a> {
    line: u32,
    code: &'a str,
}

#[wasm_bindgen]
pub fn ignored_rules(slot: u32, serial: f64) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let (source, list) = (live.session.robots().source(), js_sys::Array::new());
        for id in Ignores::of(source).ids.iter().filter(|id| id.has_subject && !id.span.is_empty()) {
            list.push(&to_js(&IgnoredView {
                line: id.line,
                code: &source.text(id.span).to_ascii_lowercase(),
            }));
        }
        list.into()
    })
}

#[wasm_bindgen]
pub fn ignore_edit(slot: u32, serial: f64, code: &str, at: u32) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let edit = lint::ignore_edit(live.session.robots(), code, live.byte(at));
        edit.map_or(JsValue::NULL, |edit| to_js(&EditView::of(live.view(), &edit)))
    })
}
