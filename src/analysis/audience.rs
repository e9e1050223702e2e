//! The crawlers that a file names, sorted by the groups that they obey.

use super::Ids;
use crate::robots::Mention;
use crate::{Dialect, Robots};

/// Names that obey the very same groups.
pub struct Audience<'a> {
    /// Each as first written, with its first mention.
    pub names: Vec<(&'a [u8], Mention)>,
    /// A mention in each of the groups.
    pub groups: Vec<Mention>,
}

impl Audience<'_> {
    pub fn has_star(&self) -> bool {
        self.names.iter().any(|(name, _)| *name == b"*")
    }
}

/// The group numbers as bytes, to tell one list from another.
pub fn group_key(groups: &[Mention]) -> Vec<u8> {
    groups.iter().flat_map(|mention| mention.group.to_le_bytes()).collect()
}

pub fn audiences(robots: &Robots, dialect: Dialect) -> Vec<Audience<'_>> {
    let outline = robots.outline(dialect);
    let mut ids = Ids::new(2 * outline.mentions.len());
    let mut named: Vec<Audience> = Vec::new();
    for &mention in &outline.mentions {
        let value = robots.source().get(outline.entries[mention.entry as usize].value);
        for name in dialect.names(value).into_iter().filter(|name| !name.is_empty()) {
            let (id, is_new) = ids.of(&[&name.to_ascii_lowercase()]);
            if is_new {
                named.push(Audience { names: vec![(name, mention)], groups: vec![mention] });
            } else if named[id].groups.last().is_some_and(|last| last.group != mention.group) {
                named[id].groups.push(mention);
            }
        }
    }
    let mut ids = Ids::new(named.len());
    let mut audiences: Vec<Audience> = Vec::new();
    for one in named {
        match ids.of(&[&group_key(&one.groups)]) {
            (_, true) => audiences.push(one),
            (id, false) => audiences[id].names.extend(one.names),
        }
    }
    audiences
}
