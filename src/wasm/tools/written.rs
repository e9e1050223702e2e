//! The answer of a writer of files.

use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::Refusal;
use crate::wasm::views::to_js;

/// A refusal is an answer, because throwing here would count as a crash.
#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Written {
    Text { text: String },
    Refused { refusal: String, too_large: bool, fault: Option<Fault> },
}

/// The parts of a refusal, for callers that have their own names for the fields.
#[derive(Serialize)]
struct Fault {
    field: String,
    value: String,
    reason: String,
}

pub fn written(result: Result<String, Refusal>) -> JsValue {
    to_js(&match result {
        Ok(text) => Written::Text { text },
        Err(mut refusal) => {
            if let Refusal::Value { field, .. } = &mut refusal {
                *field = camel_case(field);
            }
            Written::Refused {
                refusal: refusal.to_string(),
                too_large: matches!(refusal, Refusal::TooLarge(_)),
                fault: match refusal {
                    Refusal::Value { field, value, reason } => Some(Fault { field, value, reason }),
                    Refusal::TooLarge(_) | Refusal::File(_) => None,
                },
            }
        }
    })
}

/// A field's name as JavaScript spells it.
fn camel_case(field: &str) -> String {
    let mut words = field.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_ascii_uppercase() + &word[1..])
}
