//! Every crawler's access to a session's file.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::columns::Column;
use super::sessions::with_live;
use crate::overview::{PurposeOverview, Reading};
use crate::wasm::views::to_js;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct OverviewView<'a> {
    readings: Vec<ReadingView<'a>>,
    other_names: &'a [String],
    places: Column,
    purposes: Vec<PurposeView<'a>>,
    checked_urls: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReadingView<'a> {
    access: &'a str,
    group: Option<&'a str>,
    blocked_urls: u32,
    lines: &'a [u32],
    crawl_delay: Option<f64>,
    search: Option<bool>,
    ai_input: Option<bool>,
    ai_train: Option<bool>,
}

impl<'a> From<&'a Reading> for ReadingView<'a> {
    fn from(reading: &'a Reading) -> Self {
        Self {
            access: reading.access.name(),
            group: reading.group.as_deref(),
            blocked_urls: reading.blocked_urls,
            lines: &reading.lines,
            crawl_delay: reading.crawl_delay,
            search: reading.usage.search,
            ai_input: reading.usage.ai_input,
            ai_train: reading.usage.ai_train,
        }
    }
}

#[derive(Serialize)]
struct PurposeView<'a> {
    purpose: &'a str,
    label: &'a str,
    total: u32,
    open: u32,
    partial: u32,
    blocked: u32,
    unknown: u32,
    sentence: &'a str,
}

impl<'a> From<&'a PurposeOverview> for PurposeView<'a> {
    fn from(row: &'a PurposeOverview) -> Self {
        let [open, partial, blocked, unknown] =
            [row.open, row.partial, row.blocked, row.unknown].map(|count| count as u32);
        let total = open + partial + blocked + unknown;
        Self {
            purpose: row.purpose.name(),
            label: row.label,
            total,
            open,
            partial,
            blocked,
            unknown,
            sentence: &row.sentence,
        }
    }
}

/// With `will_edit`, it takes longer and makes the next one quick.
#[wasm_bindgen]
pub fn overview(slot: u32, serial: f64, will_edit: bool) -> JsValue {
    with_live(slot, serial, &mut |live| {
        let overview = if will_edit {
            live.session.overview()
        } else {
            crate::overview::overview(live.session.robots(), live.urls())
        };
        to_js(&OverviewView {
            readings: overview.readings.iter().map(Into::into).collect(),
            other_names: &overview.other_names,
            places: Column::of(&overview.places, |&place| place),
            purposes: overview.purposes.iter().map(Into::into).collect(),
            checked_urls: overview.checked_urls as u32,
        })
    })
}
