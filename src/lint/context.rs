//! What the rules share: the file's lines, read once.

use super::Settings;
use super::shape::Shape;
use crate::syntax::{Key, Line, Source, Span};
use crate::{Dialect, Robots, UrlList};

pub(super) struct Context<'a> {
    pub robots: &'a Robots,
    pub source: &'a Source,
    pub urls: Option<&'a UrlList>,
    pub settings: &'a Settings,
    pub lines: Vec<Line>,
    /// The lines that are not plainly a known directive, by their place in `lines`.
    odd: Vec<(usize, Shape)>,
}

impl<'a> Context<'a> {
    pub fn new(robots: &'a Robots, urls: Option<&'a UrlList>, settings: &'a Settings) -> Self {
        let source = robots.source();
        let mut lines = Vec::with_capacity(source.bytes().len() / 24 + 1);
        lines.extend(source.lines());
        let odd =
            lines.iter().enumerate().filter_map(|(at, line)| Some((at, Shape::of(source, line)?))).collect();
        Self { robots, source, urls, settings, lines, odd }
    }

    pub fn get(&self, span: Span) -> &'a [u8] {
        self.source.get(span)
    }

    pub fn odd_lines(&self) -> impl Iterator<Item = (&Line, &Shape)> {
        self.odd.iter().map(|(at, shape)| (&self.lines[*at], shape))
    }

    /// Whether the caller has vouched for this directive name.
    pub fn is_known(&self, name: Span) -> bool {
        self.settings
            .known_directives
            .iter()
            .any(|known| crate::bytes::same(known.as_bytes(), self.get(name)))
    }

    /// The line with this number.
    pub fn line(&self, number: u32) -> &Line {
        &self.lines[number as usize - 1]
    }

    pub fn line_at(&self, offset: u32) -> &Line {
        &self.lines[self.lines.partition_point(|line| line.raw.start <= offset).max(1) - 1]
    }

    /// The line ending that the file uses.
    pub fn newline(&self) -> &'static str {
        self.source.newline()
    }

    /// What to delete to be rid of a line's content. A comment or a byte order mark stays.
    pub fn removal(line: &Line) -> Span {
        match line.comment {
            Some(comment) => Span { start: line.content.start, end: comment.start },
            None => Span { start: line.text.start, end: line.raw.end },
        }
    }

    /// Whether, in some dialect, the groups depend on this line being a directive.
    ///
    /// It must hold however many such lines are removed together. So a line counts as idle only if an
    /// earlier one has already ended the run of `User-agent` lines, or a later rule surely will.
    pub fn parts_groups(&self, line: &Line) -> bool {
        let Some(directive) = line.directive else { return false };
        Dialect::ALL.into_iter().any(|dialect| {
            let ends_run =
                |key: Key| key.is_rule() || (dialect.choices().directive_ends_group && key != Key::UserAgent);
            let key = dialect.key(&directive);
            key == Key::UserAgent
                || (ends_run(key) && self.alone_ends_run(line.number, dialect, key, &ends_run))
        })
    }

    fn alone_ends_run(
        &self,
        number: u32,
        dialect: Dialect,
        key: Key,
        ends_run: &dyn Fn(Key) -> bool,
    ) -> bool {
        let entries = self.robots.outline(dialect).entries();
        let at = entries.partition_point(|entry| entry.line < number);
        let before = entries[..at]
            .iter()
            .rev()
            .map(|entry| entry.key)
            .find(|&key| key == Key::UserAgent || ends_run(key));
        let mut after = entries.iter().skip(at + 1).map(|entry| entry.key);
        before == Some(Key::UserAgent)
            && after.find(|&next| next == Key::UserAgent || (next.is_rule() && !key.is_rule()))
                == Some(Key::UserAgent)
    }
}
