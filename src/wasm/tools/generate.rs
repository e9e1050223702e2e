//! The generator.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::strings::{strings, written};
use crate::Purpose;
use crate::generate::{Group, Part, Policy};

/// In the order of `presets` in `generate.ts`.
const PRESETS: [Purpose; 5] =
    [Purpose::AiTraining, Purpose::AiSearch, Purpose::AiAssistant, Purpose::Seo, Purpose::Scraper];

/// Takes a policy as a list of values, each with its field's number: `Field` in `generate.ts`.
/// After a group starts, access and agents belong to it.
#[wasm_bindgen]
pub fn generate(fields: &[u8], values: &Array) -> JsValue {
    let values = strings(values);
    let mut policy = Policy::default();
    for (&field, value) in fields.iter().zip(&values) {
        let (field, value) = (usize::from(field), value.as_str());
        let access = policy.groups.last_mut().map_or(&mut policy.shared, |group| &mut group.access);
        match field {
            0..5 => access.block.push((Part::ALL[field], value)),
            5..10 => access.allow.push((Part::ALL[field - 5], value)),
            10..15 => policy.block_presets.push(PRESETS[field - 10]),
            15 => access.block_everything = true,
            16 => access.crawl_delay = Some(value),
            17 => policy.block_agents.push(value),
            18 => policy.only_agents.push(value),
            19 => policy.sitemaps.push(value),
            20 => policy.groups.push(Group::default()),
            _ => policy.groups.last_mut().into_iter().for_each(|group| group.agents.push(value)),
        }
    }
    written(crate::generate::generate(&policy))
}
