//! Suggestions for what is being typed.

use std::cmp::Reverse;

use super::Session;
use super::directives::describe_key;
use crate::bytes::{Window, starts_with_ignore_case};
use crate::crawler::Crawler;
use crate::matcher::normalize::{Side, normalize};
use crate::syntax::{Key, Span, is_space};
use crate::wording::count;

const MAX_PATHS: usize = 50;

/// What a suggestion is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CompletionKind {
    /// A directive's name.
    Directive,
    /// A crawler's name.
    Crawler,
    /// A folder or page from the URL list.
    Path,
}

/// A suggestion.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completion {
    /// What to show.
    pub label: String,
    /// What it is.
    pub kind: CompletionKind,
    /// A few words about it.
    pub detail: String,
    /// The text that it replaces.
    pub span: Span,
    /// What it puts there.
    pub insert: String,
}

impl Session {
    /// What could be typed at an offset, the best first.
    pub fn complete(&self, at: u32) -> Vec<Completion> {
        let source = self.robots.source();
        let typed = |span: Span| source.get(Span { start: span.start.min(at), end: at });
        let Some(line) = self.line_at(at) else { return directives(b"", Span::at(at), ": ") };
        if line.comment.is_some_and(|comment| comment.start < at) {
            return Vec::new();
        }
        let Some(directive) = line.directive.filter(|directive| directive.has_colon) else {
            let span = Span { start: line.content.start.min(at), end: at };
            return directives(typed(span), span, ": ");
        };
        let after_name = typed(Span::at(directive.name.end));
        if !after_name.contains(&b':') {
            return directives(typed(directive.name), directive.name, "");
        }
        let span = if directive.value.is_empty() { Span::at(at) } else { directive.value };
        let span = Span { start: span.start.min(at), end: span.end.max(at) };
        let (kind, found) = match directive.key {
            Key::UserAgent => (CompletionKind::Crawler, crawlers(typed(span))),
            Key::Allow | Key::Disallow => (CompletionKind::Path, self.folders(typed(span))),
            _ => return Vec::new(),
        };
        let gap = if is_space(source.bytes()[span.start as usize - 1]) { "" } else { " " };
        let completion =
            |(label, detail)| Completion { insert: format!("{gap}{label}"), label, kind, detail, span };
        found.into_iter().map(completion).collect()
    }

    /// The ways in which the URLs continue `typed`, up to their next folder or parameter.
    fn folders(&self, typed: &[u8]) -> Vec<(String, String)> {
        let (paths, mut prefix) = (self.paths(), Vec::new());
        let typed = if typed.is_empty() { b"/" } else { typed };
        normalize(
            Window::copy(typed, &mut Vec::new()),
            Side::Pattern,
            self.agent.dialect().choices().escaping,
            &mut prefix,
        );
        let prefix = Window::pad(&mut prefix);
        let (mut places, mut found) = (paths.starting_with(prefix), Vec::new());
        while let Some(place) = places.next() {
            let path = paths.get(place);
            let rest = path.from(prefix.len()).bytes();
            match rest.iter().position(|byte| b"/?=&".contains(byte)) {
                Some(last) => {
                    places.start = paths.starting_with(path.slice(0..prefix.len() + last + 1)).end;
                    found.push((places.start - place, &rest[..=last]));
                }
                None if rest.is_empty() || found.last().is_some_and(|last| last.1 == rest) => {}
                None => found.push((0, rest)),
            }
        }
        found.sort_by_key(|&(urls, _)| Reverse(urls));
        let chosen = found.into_iter().take(MAX_PATHS).map(|(urls, rest)| {
            let label = String::from_utf8_lossy(&[typed, rest].concat()).into_owned();
            (label, if urls == 0 { "page".to_owned() } else { count(urls, "URL") })
        });
        chosen.collect()
    }
}

fn directives(typed: &[u8], span: Span, separator: &str) -> Vec<Completion> {
    // `Host` is obsolete.
    let fitting = Key::KNOWN
        .into_iter()
        .filter(|&key| key != Key::Host && starts_with_ignore_case(key.name().as_bytes(), typed));
    let completion = |key: Key| Completion {
        label: key.name().into(),
        kind: CompletionKind::Directive,
        detail: describe_key(key),
        span,
        insert: format!("{}{separator}", key.name()),
    };
    fitting.map(completion).collect()
}

fn crawlers(typed: &[u8]) -> Vec<(String, String)> {
    let any = b"*".starts_with(typed).then(|| ("*".into(), "Every crawler without a group".into()));
    let found = Crawler::search(&String::from_utf8_lossy(typed));
    let current = found.into_iter().filter(|crawler| crawler.successor.is_none()).map(|crawler| {
        let operator = crawler.operator.unwrap_or("Unknown operator");
        (crawler.name.into(), format!("{operator}: {}", crawler.purpose.describe()))
    });
    any.into_iter().chain(current).collect()
}
