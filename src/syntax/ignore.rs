//! `# robotlens-ignore ID` comments, which turn a rule off for one line.

use super::{Line, Source, Span};
use crate::bytes::starts_with_ignore_case;

/// The word that starts such a comment.
pub const MARKER: &str = "robotlens-ignore";

/// A word that stands where an id does.
#[derive(Clone, Copy)]
pub struct IgnoredId {
    /// The first line from its own that is not just a comment, or `u32::MAX` at the end of the file.
    pub line: u32,
    /// Whether that line has anything to speak of.
    pub has_subject: bool,
    /// Empty if the comment names no rule.
    pub span: Span,
    /// A later word may be the start of a reason instead.
    pub is_first: bool,
}

/// The ids in a file's ignore comments, in order.
#[derive(Default)]
pub struct Ignores {
    pub ids: Vec<IgnoredId>,
    /// How many of them have met their line.
    settled: usize,
}

impl Ignores {
    pub fn of(source: &Source) -> Self {
        let mut ignores = Self::default();
        source.lines().for_each(|line| ignores.read(source, &line));
        ignores
    }

    /// Takes the next line of the file.
    #[inline(never)]
    pub fn read(&mut self, source: &Source, line: &Line) {
        // A line that was commented out takes its ignore comment out of force.
        if let Some(comment) = line.comment
            && (!line.content.is_empty() || starts_ignore(source, line))
        {
            self.read_comment(source, comment);
        }
        if self.settled < self.ids.len() && !line.is_comment() {
            for id in &mut self.ids[self.settled..] {
                (id.line, id.has_subject) = (line.number, !line.content.is_empty());
            }
            self.settled = self.ids.len();
        }
    }

    fn read_comment(&mut self, source: &Source, comment: Span) {
        let mut end = comment.start;
        for part in source.get(comment).split(|&byte| byte == b'#') {
            end += part.len() as u32;
            if let Some(list) = after_marker(part) {
                self.read_list(list, end);
            }
            end += 1;
        }
    }

    /// Every id has a hyphen, so the reason starts at the first word without one, or at any punctuation.
    fn read_list(&mut self, list: &[u8], end: u32) {
        let mut rest = list.strip_prefix(b":").unwrap_or(list);
        let mut is_first = true;
        loop {
            rest = &rest[rest.iter().take_while(|byte| b" \t,".contains(byte)).count()..];
            let word = &rest[..rest.iter().take_while(|&&byte| is_in_word(byte)).count()];
            let is_id = word.first().is_some_and(u8::is_ascii_alphabetic) && word.contains(&b'-');
            if is_id || is_first {
                let start = end - rest.len() as u32;
                self.ids.push(IgnoredId {
                    line: u32::MAX,
                    has_subject: false,
                    span: Span::at(start).part(0..word.len()),
                    is_first,
                });
            }
            if !is_id {
                return;
            }
            (rest, is_first) = (&rest[word.len()..], false);
        }
    }

    /// The ids that speak of a line.
    #[inline(never)]
    pub fn on(&self, line: u32) -> &[IgnoredId] {
        let rest = &self.ids[self.ids.partition_point(|id| id.line < line)..];
        &rest[..rest.iter().take_while(|id| id.line == line).count()]
    }

    /// Whether a line has an ignore comment, on it or above it.
    pub fn covers(&self, line: u32) -> bool {
        !self.on(line).is_empty()
    }
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_'
}

#[inline(never)]
fn after_marker(text: &[u8]) -> Option<&[u8]> {
    let text = text.trim_ascii_start();
    let rest = text.get(MARKER.len()..).filter(|_| starts_with_ignore_case(text, MARKER.as_bytes()))?;
    rest.first().is_none_or(|&byte| !is_in_word(byte)).then_some(rest)
}

/// Whether a line's comment opens with the marker.
#[inline(never)]
pub fn starts_ignore(source: &Source, line: &Line) -> bool {
    let comment = source.get(line.comment.unwrap_or_default());
    after_marker(&comment[comment.iter().take_while(|&&byte| byte == b'#').count()..]).is_some()
}

/// The line before this one. Its number means nothing.
pub fn line_above(source: &Source, line: &Line) -> Option<Line> {
    source.lines_from(line.raw.start.checked_sub(1)? as usize).next()
}

impl Line {
    /// Whether it holds a comment and nothing else.
    pub(crate) fn is_comment(&self) -> bool {
        self.content.is_empty() && self.comment.is_some()
    }
}
