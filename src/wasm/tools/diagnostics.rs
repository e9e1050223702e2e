//! The linter's findings.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::sessions::with_live;
use crate::lint::{Diagnostic, Edit, Fix, Severity, lint, lint_quickly};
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

#[derive(Serialize)]
struct FixView<'a> {
    title: &'a str,
    safe: bool,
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
    let edit = |edit: &'a Edit| {
        let (from, to) = view.range(edit.span);
        EditView { from, to, insert: &edit.insert }
    };
    let fix = |fix: &'a Fix| FixView {
        title: &fix.title,
        safe: fix.safety.is_safe(),
        edits: fix.edits.iter().map(edit).collect(),
    };
    let &Diagnostic { code, severity, ref message, line, span, ref fixes } = found;
    let (from, to) = view.range(span);
    to_js(&DiagnosticView { code, severity, message, line, from, to, fixes: fixes.iter().map(fix).collect() })
}

#[wasm_bindgen]
pub fn diagnostics(slot: u32, serial: f64, deep: bool) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let (robots, urls) = (live.session.robots(), live.urls());
        let found =
            if deep { lint(robots, urls, &live.settings) } else { lint_quickly(robots, &live.settings) };
        found.iter().map(|found| diagnostic(live.view(), found)).collect::<js_sys::Array>().into()
    })
}
