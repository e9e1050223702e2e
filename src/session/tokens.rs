//! Syntax highlighting.

use super::Session;
use crate::matcher::normalize::unescape;
use crate::syntax::{Directive, Key, Span};

/// What a stretch of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TokenKind {
    /// From `#` on.
    Comment,
    /// The name `User-agent`.
    UserAgent,
    /// The name `Allow`.
    Allow,
    /// The name `Disallow`.
    Disallow,
    /// Another known name.
    Directive,
    /// An unknown name.
    Unknown,
    /// The value of `User-agent`.
    Agent,
    /// Literal text in a pattern.
    Path,
    /// `*`, or a final `$`.
    Wildcard,
    /// `%XX` in a pattern.
    Escape,
    /// The value of `Sitemap` or `License`.
    Url,
    /// A delay, rate or time.
    Number,
    /// Any other value.
    Value,
    /// A line that is no directive.
    Invalid,
}

/// A stretch of text to highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// What it is.
    pub kind: TokenKind,
    /// Never empty, and within one line.
    pub span: Span,
}

impl Session {
    /// The tokens of the lines that `range` touches, in order.
    pub fn tokens(&self, range: Span) -> Vec<Token> {
        let source = self.robots.source();
        let mut tokens = Vec::new();
        for line in source.lines_from(range.start as usize).take_while(|line| line.raw.start <= range.end) {
            let mut push =
                |kind, span: Span| tokens.extend((!span.is_empty()).then_some(Token { kind, span }));
            match line.directive {
                Some(Directive { key, name, value, .. }) => {
                    let (name_kind, value_kind) = kinds(key);
                    push(name_kind, name);
                    if key.is_rule() {
                        pattern(source.get(value), value, &mut push)
                    } else {
                        push(value_kind, value)
                    }
                }
                None => push(TokenKind::Invalid, line.content),
            }
            push(TokenKind::Comment, line.comment.unwrap_or_default());
        }
        tokens
    }
}

fn kinds(key: Key) -> (TokenKind, TokenKind) {
    match key {
        Key::UserAgent => (TokenKind::UserAgent, TokenKind::Agent),
        Key::Allow => (TokenKind::Allow, TokenKind::Path),
        Key::Disallow => (TokenKind::Disallow, TokenKind::Path),
        Key::Sitemap | Key::License => (TokenKind::Directive, TokenKind::Url),
        Key::CrawlDelay | Key::RequestRate | Key::VisitTime => (TokenKind::Directive, TokenKind::Number),
        Key::Unknown => (TokenKind::Unknown, TokenKind::Value),
        _ => (TokenKind::Directive, TokenKind::Value),
    }
}

fn pattern(text: &[u8], span: Span, push: &mut impl FnMut(TokenKind, Span)) {
    let (mut start, mut at, mut current) = (0, 0, TokenKind::Path);
    while at < text.len() {
        let (kind, len) = match text[at..] {
            [b'*', ..] | [b'$'] => (TokenKind::Wildcard, 1),
            _ if unescape(&text[at..]).is_some() => (TokenKind::Escape, 3),
            _ => (TokenKind::Path, 1),
        };
        if kind != current {
            push(current, span.part(start..at));
            (start, current) = (at, kind);
        }
        at += len;
    }
    push(current, span.part(start..at));
}
