//! A directive's `data`, as a plain object.

use serde::Serialize;

use crate::syntax::{Hours, Preferences, Value};

#[derive(Serialize)]
#[serde(untagged)]
pub enum ValueView<'a> {
    Url { url: &'a str },
    Delay { seconds: f64 },
    Host { host: &'a str },
    CleanParam { params: Vec<&'a str>, path: Option<&'a str> },
    Rate { requests: u32, seconds: f64, hours: Option<HoursView> },
    VisitTime { hours: HoursView },
    Usage { path: Option<&'a str>, preferences: PreferencesView },
}

impl<'a> From<Value<'a>> for ValueView<'a> {
    fn from(value: Value<'a>) -> Self {
        match value {
            Value::Url { url } => Self::Url { url },
            Value::Delay { seconds } => Self::Delay { seconds },
            Value::Host { host } => Self::Host { host },
            Value::CleanParam { params, path } => Self::CleanParam { params, path },
            Value::Rate { requests, seconds, hours } => {
                Self::Rate { requests, seconds, hours: hours.map(HoursView::from) }
            }
            Value::VisitTime { hours } => Self::VisitTime { hours: hours.into() },
            Value::Usage { path, preferences } => Self::Usage { path, preferences: preferences.into() },
        }
    }
}

#[derive(Serialize)]
pub struct HoursView {
    start: u32,
    end: u32,
}

impl From<Hours> for HoursView {
    fn from(Hours { start, end }: Hours) -> Self {
        Self { start, end }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PreferencesView {
    search: Option<bool>,
    ai_input: Option<bool>,
    ai_train: Option<bool>,
}

impl From<Preferences> for PreferencesView {
    fn from(Preferences { search, ai_input, ai_train }: Preferences) -> Self {
        Self { search, ai_input, ai_train }
    }
}
