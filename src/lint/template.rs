//! What can be said of a file that a site generator has yet to fill in.

use super::Diagnostic;
use super::rules::unrendered_template::is_aimed_at_links;
use crate::syntax::{Key, Line, Source, Span};

const TAGS: [(&str, &str); 6] =
    [("{{", "}}"), ("{%", "%}"), ("{#", "#}"), ("<%", "%>"), ("<?", "?>"), ("${", "}")];

/// The rules that judge one line alone. Any other might compare branches that are never written together.
const LINE_RULES: [&str; 25] = [
    "not-utf8",
    "line-too-long",
    "invalid-line",
    "missing-colon",
    "misspelled-directive",
    "unknown-directive",
    "unsupported-directive",
    "invisible-character",
    "invalid-ignore",
    "empty-user-agent",
    "agent-name-truncated",
    "misspelled-agent",
    "retired-agent",
    "agent-ignores-robots",
    "absolute-url-path",
    "path-missing-slash",
    "comment-cuts-path",
    "space-in-path",
    "regex-syntax",
    "misplaced-anchor",
    "bad-escape",
    "redundant-wildcard",
    "invalid-sitemap",
    "local-sitemap",
    "sensitive-path",
];

/// The parts of a file that are meant for a template engine.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Template {
    /// The front matter and the lines that hold tags, in order.
    pub spans: Vec<Span>,
    /// Whether the first span is front matter.
    pub has_front_matter: bool,
    /// Whether tags may add, drop or change rules and groups. The file then gives no verdict until it is built.
    pub writes_rules: bool,
}

impl Template {
    /// `None` if the file has neither tags nor front matter.
    pub fn of(source: &Source) -> Option<Self> {
        let spans = Vec::from_iter(front_matter(source));
        let mut template = Self { has_front_matter: !spans.is_empty(), spans, writes_rules: false };
        let mut is_template = template.has_front_matter;
        let mut line: Option<Line> = None;
        for tag in tags(source.bytes(), template.spans.first().map_or(0, |span| span.end as usize)) {
            let mut line_at = |at: u32| {
                line =
                    line.filter(|line| at < line.raw.end).or_else(|| source.lines_from(at as usize).next());
                line
            };
            let (first, last) = (line_at(tag.start)?, line_at(tag.end - 1)?);
            let rule = first.directive.filter(|directive| directive.key.is_rule());
            is_template = is_template
                || rule.is_none_or(|rule| !is_aimed_at_links(source.get(rule.value), source.get(tag)));
            template.writes_rules |= !only_fills_in(&first, tag, source.get(tag));
            match template.spans.last_mut() {
                Some(span) if span.end > first.text.start => span.end = last.text.end,
                _ => template.spans.push(Span { start: first.text.start, end: last.text.end }),
            }
        }
        is_template.then_some(template)
    }

    fn touches(&self, span: Span) -> bool {
        let next = self.spans.partition_point(|own| own.end < span.start);
        self.spans.get(next).is_some_and(|own| own.start < span.end.max(span.start + 1))
    }

    /// Keeps the findings that hold whatever the tags become, and the fixes that leave the tags' lines alone.
    pub fn sift(&self, findings: &mut Vec<Diagnostic>) {
        findings.retain(|found| {
            !self.touches(found.span) && (!self.writes_rules || LINE_RULES.contains(&found.code))
        });
        for found in findings {
            found.fixes.retain(|fix| !fix.edits.iter().any(|edit| self.touches(edit.span)));
        }
    }
}

fn front_matter(source: &Source) -> Option<Span> {
    let is_fence =
        |line: &Line| source.get(line.text).starts_with(b"---") && source.get(line.content).len() <= 7;
    let mut lines = source.lines_from(0);
    let first = lines.next().filter(is_fence)?;
    Some(Span { start: first.text.start, end: lines.find(is_fence)?.text.end })
}

/// The closed tags from an offset on. One may run over several lines.
fn tags(text: &[u8], mut after: usize) -> Vec<Span> {
    let (mut found, mut kinds) = (Vec::new(), TAGS.to_vec());
    for at in (0..text.len()).filter(|&at| matches!(text[at], b'{' | b'<' | b'$')) {
        let opens = |(open, _): &(&str, &str)| at >= after && text[at..].starts_with(open.as_bytes());
        let Some(kind) = kinds.iter().position(opens) else { continue };
        let (open, close) = kinds[kind];
        if let Some(inner) =
            text[at + open.len()..].windows(close.len()).position(|part| part == close.as_bytes())
        {
            after = at + open.len() + inner + close.len();
            found.push(Span::from(at..after));
        } else {
            // No later one is closed either.
            kinds.remove(kind);
        }
    }
    found
}

/// Whether a tag is the template's own comment, or only prints a value in a comment or an address.
fn only_fills_in(line: &Line, tag: Span, text: &[u8]) -> bool {
    if text.starts_with(b"{#") || text.starts_with(b"{{/*") {
        return line.content.start == tag.start && line.text.end == tag.end;
    }
    let prints = matches!(text, [b'{' | b'$', b'{', ..] | [b'<', _, b'=' | b'-', ..]);
    let is_address = |key| matches!(key, Key::Sitemap | Key::Host | Key::License);
    let is_in_comment = line.comment.is_some_and(|comment| comment.start < tag.start);
    let is_in_address = line.directive.is_some_and(|directive| is_address(directive.key));
    prints && tag.end <= line.text.end && (is_in_comment || is_in_address)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_line_rules_exist() {
        for code in super::LINE_RULES {
            assert!(crate::lint::RULES.iter().any(|rule| rule.code == code), "{code}");
        }
    }
}
