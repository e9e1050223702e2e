//! A file's groups, as one dialect reads them.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::multimap::Multimap;
use crate::bytes::eq_ignore_case;
use crate::bytes::hash::hash_ignore_case;
use crate::crawler::{Agent, Dialect};
use crate::syntax::{Cuts, Key, Source, Span};

/// Indexing the names costs about as much as this many searches through them.
const SEARCHES_PER_INDEX: u32 = 24;

/// A directive in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// What the dialect takes it for.
    pub key: Key,
    /// Its line, counted from 1.
    pub line: u32,
    /// The name as written.
    pub name: Span,
    /// The value, which may be empty.
    pub value: Span,
}

impl Entry {
    /// From the name to the end of the value.
    pub fn span(&self) -> Span {
        Span { start: self.name.start, end: self.value.end }
    }
}

/// A `User-agent` line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mention {
    pub entry: u32,
    pub group: u32,
    /// The first byte of its value.
    initial: u8,
}

/// The `User-agent` lines that address a crawler.
#[derive(Debug, Default)]
pub(crate) struct Selection<'a> {
    /// The name in the crawler's chain that they use.
    pub name: Option<&'a str>,
    /// The first such line of each group, in order.
    pub mentions: Vec<Mention>,
}

/// A file's directives and groups, as one dialect reads them.
#[derive(Debug)]
pub(crate) struct Outline {
    pub(crate) dialect: Dialect,
    pub(crate) entries: Vec<Entry>,
    /// The first entry of each group, and the first after the names that it opens with.
    starts: Vec<[u32; 2]>,
    pub(crate) mentions: Vec<Mention>,
    searches: AtomicU32,
    /// Two items a mention, one for each of its names.
    by_name: OnceLock<Multimap>,
}

impl Outline {
    pub(crate) fn new(source: &Source, dialect: Dialect) -> Self {
        let choices = dialect.choices();
        // A huge file may be junk, with no entries at all.
        let mut entries = Vec::with_capacity(source.bytes().len().min(1 << 20) / 24 + 4);
        let (mut starts, mut mentions) = (Vec::with_capacity(16), Vec::with_capacity(16));
        let mut naming = false;
        let readable = dialect.reads(source);
        let mut lines =
            source.lines_within(if readable { choices.cuts } else { Cuts { file: 0, ..Cuts::NONE } });
        while let Some(line) = lines.read() {
            let Some(directive) = line.directive else {
                naming &= !(choices.blank_ends_group && line.content.is_empty());
                continue;
            };
            let key = dialect.key(&directive);
            if key == Key::UserAgent {
                let entry = entries.len() as u32;
                if !naming {
                    starts.push([entry; 2]);
                }
                if let Some([_, body]) = starts.last_mut() {
                    *body += u32::from(*body == entry);
                }
                mentions.push(Mention {
                    entry,
                    group: starts.len() as u32 - 1,
                    initial: source.window(directive.value).peek(0),
                });
                naming = true;
            } else if key.is_rule() || dialect.ends_names(&directive) {
                naming = false;
            }
            entries.push(Entry { key, line: line.number, name: directive.name, value: directive.value });
        }
        Self { dialect, entries, starts, mentions, searches: AtomicU32::new(0), by_name: OnceLock::new() }
    }

    /// Every directive, in order.
    #[cfg(feature = "tools")]
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The directives before the first `User-agent` line.
    pub fn preamble(&self) -> &[Entry] {
        &self.entries[..self.start(0)]
    }

    /// The `License` lines and global directives that close the file. A blank line or a global directive sets
    /// them apart from the last group, which keeps a `License` that follows straight on.
    pub fn postscript(&self, source: &Source) -> &[Entry] {
        let can_close = |entry: &&Entry| entry.key == Key::License || entry.key.is_global();
        let mut start = self.entries.len() - self.entries.iter().rev().take_while(can_close).count();
        while let Some([last, next]) = self.entries.get(start.wrapping_sub(1)..).and_then(<[_]>::first_chunk)
        {
            let mut between = source.lines_in(Span { start: last.name.start, end: next.value.end });
            let is_apart =
                next.key.is_global() || between.any(|line| line.content.is_empty() && line.comment.is_none());
            if is_apart && last.key != Key::UserAgent {
                break;
            }
            start += 1;
        }
        &self.entries[start..]
    }

    /// The directives of each group, from its first `User-agent` line.
    #[cfg(any(feature = "tools", feature = "wasm"))]
    pub fn groups(&self) -> impl ExactSizeIterator<Item = &[Entry]> {
        (0..self.starts.len() as u32).map(|group| self.group(group))
    }

    #[cfg(any(feature = "tools", feature = "wasm"))]
    pub(crate) fn group(&self, group: u32) -> &[Entry] {
        &self.entries[self.range(group)]
    }

    pub(crate) fn range(&self, group: u32) -> Range<usize> {
        self.start(group)..self.start(group + 1)
    }

    /// A group without the names that it opens with, which may be thousands.
    pub(crate) fn body(&self, group: u32) -> &[Entry] {
        &self.entries[self.starts[group as usize][1] as usize..self.start(group + 1)]
    }

    /// How many directives the bodies of these groups hold.
    pub(crate) fn size(&self, groups: &[Mention]) -> usize {
        groups.iter().map(|mention| self.body(mention.group).len()).sum()
    }

    fn start(&self, group: u32) -> usize {
        self.starts.get(group as usize).map_or(self.entries.len(), |&[start, _]| start as usize)
    }

    /// The directive on a line that has one.
    pub(crate) fn on_line(&self, line: u32) -> &Entry {
        &self.entries[self.entries.partition_point(|entry| entry.line < line)]
    }

    /// The group of the rule on a line, if this dialect sees one there.
    #[cfg(feature = "tools")]
    pub(crate) fn group_of_rule(&self, line: u32) -> Option<usize> {
        let at = self.entries.partition_point(|entry| entry.line < line);
        self.entries.get(at).filter(|entry| entry.line == line && entry.key.is_rule())?;
        self.starts.partition_point(|&[start, _]| start as usize <= at).checked_sub(1)
    }

    #[cfg(feature = "wasm")]
    pub(crate) fn weight(&self) -> usize {
        self.entries.capacity() * size_of::<Entry>() + self.mentions.capacity() * 32
    }

    pub(crate) fn select<'a>(&self, source: &Source, agent: &'a Agent) -> Selection<'a> {
        let mut alias = agent.alias();
        for name in agent.chain() {
            let mentions = self.mentions_of(source, [name.as_bytes(), alias.as_bytes()]);
            if !mentions.is_empty() {
                return Selection { name: Some(name), mentions };
            }
            alias = "";
        }
        Selection::default()
    }

    /// The first mention in each group of a name or its alias, which may be empty.
    pub(crate) fn mentions_of(&self, source: &Source, [name, alias]: [&[u8]; 2]) -> Vec<Mention> {
        let mut found: Vec<Mention> = Vec::new();
        let mut indexed = self
            .name_index(source)
            .filter(|_| alias.is_empty())
            .map(|index| index.get(hash_ignore_case(name)));
        let mut all = 0..self.mentions.len();
        let initials = [name, alias].map(|name| name.first().map_or(0, |initial| initial | 0x20));
        while let Some(at) = indexed.as_mut().map_or(all.next(), |items| Some(items.next()? as usize / 2)) {
            let mention = self.mentions[at];
            // Names are prefixes of the value, so the first letter rules out most lines.
            if initials.contains(&(mention.initial | 0x20))
                && found.last().is_none_or(|last| last.group != mention.group)
                && self.is_named(source, &self.entries[mention.entry as usize], [name, alias])
            {
                found.push(mention);
            }
        }
        found
    }

    /// Whether a `User-agent` line has a name or its alias, which may be empty.
    #[inline(always)]
    pub(crate) fn is_named(&self, source: &Source, line: &Entry, [name, alias]: [&[u8]; 2]) -> bool {
        let names = self.dialect.names(source.get(line.value));
        names
            .iter()
            .any(|named| !named.is_empty() && (eq_ignore_case(named, name) || eq_ignore_case(named, alias)))
    }

    fn name_index(&self, source: &Source) -> Option<&Multimap> {
        if self.by_name.get().is_none() && self.searches.fetch_add(1, Relaxed) < SEARCHES_PER_INDEX {
            return None;
        }
        Some(self.by_name.get_or_init(|| {
            let mut index = Multimap::new(self.mentions.len() * 2, self.mentions.len());
            // Backwards, so that lookups run in the order of the file.
            for (at, mention) in self.mentions.iter().enumerate().rev() {
                let names = self.dialect.names(source.get(self.entries[mention.entry as usize].value));
                for (item, name) in (at as u32 * 2..).zip(names).filter(|(_, name)| !name.is_empty()) {
                    index.insert(hash_ignore_case(name), item);
                }
            }
            index
        }))
    }
}
