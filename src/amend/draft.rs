//! Edits to whole lines. Every other byte stays, and new lines end as the file's do.

use crate::syntax::ignore::starts_ignore;
use crate::syntax::{Key, Line, Span};
use crate::{Refusal, Robots};

/// Starts the comment on a name that is there only to keep a crawler from following another.
pub const HELD: &str = "# would otherwise follow ";

/// Lines are counted from 1.
pub struct Draft<'a> {
    pub file: &'a Robots,
    lines: Vec<Line>,
    /// What each line becomes. A line that becomes empty is gone.
    texts: Vec<Option<Vec<u8>>>,
    /// The new lines after each line, or at 0 before the first. Each ends in a line feed.
    added: Vec<Vec<u8>>,
}

impl<'a> Draft<'a> {
    pub fn new(file: &'a Robots) -> Self {
        let lines: Vec<Line> = file.source().lines().collect();
        Self { file, texts: vec![None; lines.len() + 1], added: vec![Vec::new(); lines.len() + 1], lines }
    }

    pub fn last(&self) -> u32 {
        self.lines.len() as u32
    }

    fn line(&self, number: u32) -> Option<&Line> {
        self.lines.get((number as usize).wrapping_sub(1))
    }

    pub fn is_blank(&self, number: u32) -> bool {
        self.line(number).is_some_and(|line| line.content.is_empty() && line.comment.is_none())
    }

    pub fn is_comment(&self, number: u32) -> bool {
        self.line(number).is_some_and(Line::is_comment)
    }

    pub fn is_name(&self, number: u32) -> bool {
        self.line(number).and_then(|line| line.directive).is_some_and(|found| found.key == Key::UserAgent)
    }

    /// Whether every dialect reads the line's directive.
    pub fn is_exact(&self, number: u32) -> bool {
        self.line(number).and_then(|line| line.directive).is_some_and(|found| found.is_exact())
    }

    pub fn comment(&self, number: u32) -> &'a [u8] {
        self.file.source().get(self.line(number).and_then(|line| line.comment).unwrap_or_default())
    }

    pub fn text(&self, number: u32) -> &'a [u8] {
        self.file.source().get(self.line(number).map(|line| line.text).unwrap_or_default())
    }

    /// The last line up to this one that is not blank; 0 if there is none.
    pub fn skip_blanks(&self, number: u32) -> u32 {
        (1..=number).rfind(|&line| !self.is_blank(line)).unwrap_or(0)
    }

    /// `lines` end in line feeds.
    pub fn add_after(&mut self, number: u32, lines: &[u8]) {
        self.added[number as usize].extend_from_slice(lines);
    }

    /// Adds a name below a `User-agent` line, written as that one is.
    pub fn add_name(&mut self, number: u32, name: &str) {
        let start = self.around_value(number)[0];
        let start = if self.is_exact(number) { start } else { b"User-agent: " };
        self.add_after(number, &[start, name.as_bytes(), b"\n"].concat());
    }

    pub fn set_value(&mut self, number: u32, value: &[u8]) {
        let [before, after] = self.around_value(number);
        self.texts[number as usize] = Some([before, value, after].concat());
    }

    fn around_value(&self, number: u32) -> [&'a [u8]; 2] {
        let line = &self.lines[number as usize - 1];
        let value = line.directive.map_or(line.content, |directive| directive.value);
        [Span { end: value.start, ..line.text }, Span { start: value.end, ..line.text }]
            .map(|span| self.file.source().get(span))
    }

    /// A line with someone's comment is commented out instead, so that the comment keeps its subject. It then
    /// goes after line `keep_after`. Ignore comments above the line go with it.
    pub fn remove(&mut self, number: u32, keep_after: u32) {
        let top = (1..number).rfind(|&above| !self.is_comment(above)).unwrap_or(0);
        for above in top + 1..number {
            if starts_ignore(self.file.source(), &self.lines[above as usize - 1]) {
                // The blank line is what keeps the comment from the line below.
                if self.is_blank(number) {
                    return;
                }
                // Between two names, a comment ends the group for some crawlers.
                let parts_names = self.is_name(top) && self.is_name(number);
                self.texts[above as usize] = Some(if parts_names { b"#".into() } else { Vec::new() });
            }
        }
        self.texts[number as usize] = Some(Vec::new());
        let comment = self.comment(number);
        if !comment.is_empty() && !comment.starts_with(HELD.as_bytes()) {
            self.add_after(keep_after, &[b"# ", self.text(number), b"\n"].concat());
        }
    }

    pub fn finish(self) -> Result<Robots, Refusal> {
        let source = self.file.source();
        let newline = source.newline().as_bytes();
        let mark = self.lines.first().map_or(0, |first| first.text.start as usize);
        let (mut out, mut ending) = (source.bytes()[..mark].to_vec(), 0);
        let mut write = |text: &[u8], end: &[u8]| {
            let end = if end.is_empty() { newline } else { end };
            out.extend_from_slice(text);
            out.extend_from_slice(end);
            ending = end.len();
        };
        let mut lacks_ending = false;
        for (number, (text, added)) in (0..).zip(self.texts.iter().zip(&self.added)) {
            if let Some(line) = self.line(number).filter(|line| line.text.start < line.raw.end) {
                let end = source.get(Span { start: line.text.end, end: line.raw.end });
                lacks_ending = end.is_empty();
                match text {
                    Some(text) if text.is_empty() => {}
                    _ => write(text.as_deref().unwrap_or(self.text(number)), end),
                }
            }
            added.split_inclusive(|&byte| byte == b'\n').for_each(|line| write(&line[..line.len() - 1], b""));
        }
        out.truncate(out.len() - if lacks_ending { ending } else { 0 });
        Robots::parse_for(&source.encode(out), self.file.site().clone())
            .map_err(|_| super::proof::too_large())
    }
}
