//! Directives of which a file may have several, compared by their meaning and in any order.

use foldhash::HashMap;

use super::DirectiveChange;
use crate::Robots;
use crate::robots::Entry;
use crate::syntax::{Hours, Key, Value};

/// What a file states with a directive.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Stated {
    /// A value as written.
    Text(String),
    /// A `Crawl-delay`.
    Seconds(f64),
    /// Whether a use is allowed.
    Consent(bool),
}

impl Stated {
    pub(super) fn bytes(&self) -> Vec<u8> {
        match self {
            Self::Text(text) => text.as_bytes().into(),
            Self::Seconds(seconds) => seconds.to_le_bytes().into(),
            Self::Consent(given) => vec![u8::from(*given)],
        }
    }
}

pub struct Statement {
    directive: String,
    text: String,
    /// The same for every way to write it.
    meaning: Vec<u8>,
}

impl Statement {
    fn new(directive: &str, text: &str, meaning: &[u8]) -> Self {
        let directive = directive.to_ascii_lowercase();
        Self { meaning: [directive.as_bytes(), b":", meaning].concat(), directive, text: text.into() }
    }

    pub fn license(url: &str) -> Self {
        Self::new(Key::License.name(), url, &url_meaning(url))
    }

    /// What those of `entries` with a wanted key state.
    pub fn all(file: &Robots, entries: &[Entry], is_wanted: &dyn Fn(Key) -> bool) -> Vec<Self> {
        let (source, mut found) = (file.source(), Vec::new());
        for entry in entries.iter().filter(|entry| is_wanted(entry.key) && !entry.value.is_empty()) {
            let (written, text) = (source.text(entry.name), source.text(entry.value));
            let name = if entry.key == Key::Unknown { &written } else { entry.key.name() };
            let meaning = match file.value(entry) {
                Some(Value::Url { url }) => url_meaning(url),
                Some(Value::Host { host }) => host.trim_end_matches('/').as_bytes().to_ascii_lowercase(),
                Some(Value::VisitTime { hours }) => hours_meaning(Some(hours)),
                Some(Value::Rate { requests, seconds, hours }) => {
                    [&(f64::from(requests) / seconds).to_le_bytes(), &hours_meaning(hours)[..]].concat()
                }
                Some(Value::CleanParam { params, path }) => {
                    for param in params {
                        let text = [param, path.unwrap_or("")].join(" ");
                        let meaning = [param, path.unwrap_or("/")].join(" ");
                        found.push(Self::new(name, text.trim_ascii_end(), meaning.as_bytes()));
                    }
                    continue;
                }
                // Two stray words are no directive.
                _ if entry.key == Key::Unknown && !source.get(entry.span()).contains(&b':') => continue,
                _ => source.get(entry.value).into(),
            };
            found.push(Self::new(name, &text, &meaning));
        }
        found
    }
}

/// Only what follows the host is case-sensitive.
fn url_meaning(url: &str) -> Vec<u8> {
    let mut bytes = url.as_bytes().to_vec();
    for part in bytes.splitn_mut(4, |byte| b"/?".contains(byte)).take(3) {
        part.make_ascii_lowercase();
    }
    bytes
}

fn hours_meaning(hours: Option<Hours>) -> Vec<u8> {
    hours.map_or(Vec::new(), |Hours { start, end }| [start.to_le_bytes(), end.to_le_bytes()].concat())
}

/// The statements that only the old list has, and then those that only the new one has.
pub fn added_and_removed(lists: [Vec<Statement>; 2]) -> Vec<DirectiveChange> {
    // For each meaning, a bit for each list that has it.
    let mut holders: HashMap<Vec<u8>, usize> = HashMap::default();
    for (side, list) in lists.iter().enumerate() {
        for statement in list {
            *holders.entry(statement.meaning.clone()).or_insert(0) |= 1 << side;
        }
    }
    let mut changes = Vec::new();
    for (side, list) in lists.into_iter().enumerate() {
        for Statement { directive, text, meaning } in list {
            // Taking the bits leaves none for a repeat.
            if std::mem::take(holders.entry(meaning).or_insert(0)) == 1 << side {
                let mut stated = [None, None];
                stated[side] = Some(Stated::Text(text));
                changes.push(DirectiveChange::new(&directive, stated));
            }
        }
    }
    changes
}
