//! What bulk fixing did.

use crate::wording::{count, list};

/// The fixes that were applied to a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// The id of each lint rule, and how many of its findings were fixed, in the order of fixing.
    pub applied: Vec<(&'static str, usize)>,
}

impl Account {
    pub(super) fn add(&mut self, code: &'static str, fixes: usize) {
        match self.applied.iter_mut().find(|(known, _)| *known == code) {
            Some((_, total)) => *total += fixes,
            None => self.applied.extend((fixes > 0).then_some((code, fixes))),
        }
    }

    /// In a sentence.
    pub fn summary(&self) -> String {
        if self.applied.is_empty() {
            return "Nothing can be fixed in bulk.".into();
        }
        let deeds: Vec<String> = self.applied.iter().map(|&(code, fixes)| deed(code, fixes)).collect();
        let mut sentence = list(&deeds) + ".";
        sentence[..1].make_ascii_uppercase();
        sentence
    }
}

fn deed(code: &str, fixes: usize) -> String {
    let (verb, noun) = match code {
        "duplicate-rule" => ("removed", "repeated rule"),
        "duplicate-sitemap" => ("removed", "repeated sitemap"),
        "redundant-wildcard" => ("removed", "needless wildcard"),
        "unsupported-directive" => ("commented out", "unsupported line"),
        "misspelled-directive" => ("corrected", "misspelled directive"),
        "misspelled-agent" | "agent-name-truncated" => ("corrected", "crawler name"),
        "invalid-line" => ("repaired", "invalid line"),
        "missing-colon" => ("added", "missing colon"),
        _ => return format!("fixed {}", count(fixes, &format!("{code} problem"))),
    };
    format!("{verb} {}", count(fixes, noun))
}
