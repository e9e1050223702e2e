//! A session's lint settings.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::options::from_js;
use super::sessions::with_live;
use crate::lint::{Settings, Severity};
use crate::wasm::views::to_js;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SettingsInput {
    rules: Vec<RuleInput>,
    known_directives: Vec<String>,
}

#[derive(Deserialize)]
struct RuleInput {
    code: String,
    severity: String,
}

fn severity_named(name: &str) -> Option<Severity> {
    match name {
        "error" => Some(Severity::Error),
        "warning" => Some(Severity::Warning),
        "info" => Some(Severity::Info),
        "off" => None,
        _ => unreachable!("JavaScript checks the severity"),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Refused {
    unknown_rule: String,
}

/// Answers `null` if it took them.
#[wasm_bindgen]
pub fn set_lint_settings(slot: u32, serial: f64, settings: &JsValue) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let SettingsInput { rules, known_directives } = from_js(settings.clone());
        let mut settings = Settings::default();
        settings.known_directives = known_directives;
        settings.other_rules.clone_from(&live.settings.other_rules);
        for RuleInput { code, severity } in rules {
            if !settings.set(&code, severity_named(&severity)) {
                return to_js(&Refused { unknown_rule: code });
            }
        }
        live.settings = settings;
        JsValue::NULL
    })
}
