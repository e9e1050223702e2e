//! Which crawlers a file tells apart.

use foldhash::{HashMap, HashSet};

use crate::matcher::RuleSet;
use crate::robots::Mention;
use crate::{Agent, Dialect, Robots};

/// Crawlers that read some files alike: in one dialect, and obeying the same groups of each.
pub struct Class<Member, const FILES: usize> {
    /// Never empty, and in the order given.
    pub members: Vec<Member>,
    pub dialect: Dialect,
    /// For each file, the first member's mention in each group that they obey.
    pub groups: [Vec<Mention>; FILES],
}

impl<Member, const FILES: usize> Class<Member, FILES> {
    /// The rules that the class obeys in each of the files that it was made from.
    pub fn compile(&self, files: [&Robots; FILES]) -> [RuleSet; FILES] {
        std::array::from_fn(|at| files[at].compile(self.dialect, &self.groups[at], None))
    }
}

/// Sorts `agents` into the classes that `files` tell apart, in the order of their first members.
///
/// A member is a place in `agents`. A crawler that is listed twice counts once.
pub fn crawler_classes<const FILES: usize>(
    files: [&Robots; FILES],
    agents: &[Agent],
) -> Vec<Class<usize, FILES>> {
    let mut seen = HashSet::default();
    let distinct = agents
        .iter()
        .enumerate()
        .filter(|(_, agent)| seen.insert((agent.dialect(), agent.name().to_ascii_lowercase())));
    classify(
        distinct
            .map(|(place, agent)| (place, agent.dialect(), files.map(|file| file.select(agent).mentions))),
    )
}

fn classify<Member, const FILES: usize>(
    readers: impl Iterator<Item = (Member, Dialect, [Vec<Mention>; FILES])>,
) -> Vec<Class<Member, FILES>> {
    let mut places = HashMap::with_capacity_and_hasher(readers.size_hint().0, Default::default());
    let mut classes: Vec<Class<Member, FILES>> = Vec::new();
    for (member, dialect, groups) in readers {
        let numbers =
            groups.each_ref().map(|groups| Vec::from_iter(groups.iter().map(|mention| mention.group)));
        let place = *places.entry((dialect, numbers)).or_insert(classes.len());
        match classes.get_mut(place) {
            Some(class) => class.members.push(member),
            None => classes.push(Class { members: vec![member], dialect, groups }),
        }
    }
    classes
}

/// A class of the names that one file uses.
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

/// The classes of every name that the file uses, whether or not a known crawler answers to it.
pub fn audiences(robots: &Robots, dialect: Dialect) -> Vec<Audience<'_>> {
    let named = groups_by_name(robots, dialect).into_iter();
    let classes = classify(named.map(|(name, groups)| ((name, groups[0]), dialect, [groups])));
    classes
        .into_iter()
        .map(|Class { members, groups: [groups], .. }| Audience { names: members, groups })
        .collect()
}

/// Each name as first written, with its first mention in each group.
fn groups_by_name(robots: &Robots, dialect: Dialect) -> Vec<(&[u8], Vec<Mention>)> {
    let outline = robots.outline(dialect);
    let mut places = HashMap::with_capacity_and_hasher(outline.mentions.len(), Default::default());
    let mut named: Vec<(&[u8], Vec<Mention>)> = Vec::new();
    for &mention in &outline.mentions {
        let value = robots.source().get(outline.entries[mention.entry as usize].value);
        for name in dialect.names(value).into_iter().filter(|name| !name.is_empty()) {
            let place = *places.entry(name.to_ascii_lowercase()).or_insert(named.len());
            match named.get_mut(place) {
                Some((_, groups)) if groups.last().is_some_and(|last| last.group == mention.group) => {}
                Some((_, groups)) => groups.push(mention),
                None => named.push((name, vec![mention])),
            }
        }
    }
    named
}

#[cfg(test)]
mod tests {
    use super::*;

    fn members<const FILES: usize>(texts: [&str; FILES], names: &[&str]) -> Vec<Vec<usize>> {
        let files = texts.map(|text| Robots::parse(text).unwrap());
        let agents: Vec<_> = names.iter().map(|name| Agent::new(name)).collect();
        crawler_classes(files.each_ref(), &agents).into_iter().map(|class| class.members).collect()
    }

    #[test]
    fn groups_and_dialects_tell_crawlers_apart() {
        let file = "User-agent: a\nUser-agent: b\nDisallow: /x\nUser-agent: *\nDisallow: /y";
        let names = ["a", "c", "b", "A", "Googlebot", "Googlebot-Image", "*"];
        assert_eq!(members([file], &names), [vec![0, 2], vec![1, 6], vec![4, 5]]);
        assert_eq!(members([file, "User-agent: b\nAllow: /"], &names[..3]), [[0], [1], [2]]);
    }
}
