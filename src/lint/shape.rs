//! Sorts the lines that are not plainly a known directive, so that each gets one explanation.

use super::spelling::{is_within, skeleton};
use crate::analysis::is_ascii_without;
use crate::bytes::{eq_ignore_case, starts_with_ignore_case};
use crate::syntax::{Key, Line, Source, Span, Spelling, is_space};

/// Directives that no major crawler reads, but that files still have.
const UNSUPPORTED: [&str; 5] = ["Noindex", "Nofollow", "Noarchive", "Nosnippet", "Host"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Characters that look like nothing, a space or a colon, and what belongs in their place.
    Invisible(Vec<(Span, char, &'static str)>),
    /// A second directive starts in this gap.
    TwoDirectives(Span),
    /// The first line of a stretch of HTML.
    Markup,
    BareUrl,
    BarePath,
    Prose,
    /// The span is the name's.
    NoColon(Key, Span),
    Misspelt(Key),
    Unsupported(&'static str),
    Unknown,
}

impl Shape {
    #[inline(always)]
    pub fn of(source: &Source, line: &Line) -> Option<Self> {
        let plain = line.directive.map_or(line.content.is_empty(), |directive| {
            directive.is_exact()
                && !matches!(directive.key, Key::Unknown | Key::Host)
                && is_ascii_without(source, directive.value, b':')
        });
        if plain { None } else { Self::of_unusual(source, line) }
    }

    fn of_unusual(source: &Source, line: &Line) -> Option<Self> {
        let content = source.get(line.content);
        if matches!(content, [b'<', b'!' | b'/' | b'a'..=b'z' | b'A'..=b'Z', ..]) {
            return Some(Self::Markup);
        }
        let hidden = invisible(source, line);
        if !hidden.is_empty() {
            // Alone on a line they do no harm.
            let len: usize = hidden.iter().map(|(span, ..)| span.range().len()).sum();
            return (len < content.iter().filter(|&&byte| !is_space(byte)).count())
                .then_some(Self::Invisible(hidden));
        }
        let name = line
            .directive
            .filter(|directive| directive.has_colon)
            .map(|directive| source.get(directive.name));
        if let Some((key, len)) = leading_key(content)
            && name.is_none_or(|name| name.len() > len)
            && content.get(len).is_none_or(|byte| b" \t/*;=".contains(byte))
            && (line.directive.is_some_and(|directive| !directive.has_colon) || !is_prose(&content[len..]))
        {
            return Some(Self::NoColon(key, line.content.part(0..len)));
        }
        if content.starts_with(b"/") && !content.starts_with(b"//") && !content.starts_with(b"/* ") {
            return Some(Self::BarePath);
        }
        let Some(directive) = line.directive else { return Some(Self::Prose) };
        let name = source.get(directive.name);
        if content[name.len()..].starts_with(b"://")
            && starts_with_ignore_case(name, b"http")
            && name.len() <= 5
        {
            return Some(Self::BareUrl);
        }
        if directive.spelling != Spelling::default() {
            return Some(Self::Misspelt(directive.key));
        }
        if let Some(unsupported) =
            UNSUPPORTED.into_iter().find(|known| eq_ignore_case(known.as_bytes(), name))
        {
            return Some(Self::Unsupported(unsupported));
        }
        if directive.key != Key::Unknown {
            return second_directive(source.get(directive.value))
                .map(|gap| Self::TwoDirectives(directive.value.part(gap)));
        }
        let is_word = name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte));
        Some(meant(name).map_or(if is_word { Self::Unknown } else { Self::Prose }, Self::Misspelt))
    }
}

/// The known name that `text` starts with, and its length.
fn leading_key(text: &[u8]) -> Option<(Key, usize)> {
    let exact = Key::KNOWN.into_iter().find(|key| starts_with_ignore_case(text, key.name().as_bytes()));
    exact
        .map(|key| (key, key.name().len()))
        .or(starts_with_ignore_case(text, b"user agent ").then_some((Key::UserAgent, 10)))
}

/// Whether what follows a name reads as a sentence, as in "Allow all crawlers".
fn is_prose(rest: &[u8]) -> bool {
    let rest = rest.trim_ascii_start();
    rest.first().is_some_and(u8::is_ascii_alphabetic) && rest.contains(&b' ')
}

/// The key that an unknown name is a slip or two away from.
fn meant(name: &[u8]) -> Option<Key> {
    let name = skeleton(name.get(..24).unwrap_or(name));
    let near = |key: &Key, slips: usize| {
        let known = skeleton(key.name().as_bytes());
        is_within(&name, &known, slips.min(known.len() / 4).min(if *key == Key::Host { 0 } else { 2 }))
    };
    // Spares a file of junk most of the comparisons. A skeleton may lack its key's hyphen.
    let fits = |key: &Key, slips: usize| {
        (name.len().saturating_sub(slips)..=name.len() + slips + 1).contains(&key.name().len())
    };
    (0..=2).find_map(|slips| Key::KNOWN.into_iter().find(|key| fits(key, slips) && near(key, slips)))
}

/// The gap in a value before a known name and its colon.
fn second_directive(value: &[u8]) -> Option<std::ops::Range<usize>> {
    (0..value.len()).filter(|&at| value[at] == b':').find_map(|colon| {
        let before = value[..colon].trim_ascii_end();
        let ends_with = |key: &Key| {
            before
                .len()
                .checked_sub(key.name().len())
                .filter(|&start| eq_ignore_case(&before[start..], key.name().as_bytes()))
        };
        let start = Key::KNOWN[..5].iter().find_map(ends_with)?;
        let gap = value[..start].trim_ascii_end().len()..start;
        // With no gap, only a capital tells a lost line break from a path such as `/wiki/sitemap:x`.
        (!gap.is_empty()
            || start == 0
            || (value[start].is_ascii_uppercase()
                && value.get(colon + 1).is_none_or(|next| b" /".contains(next))))
        .then_some(gap)
    })
}

fn invisible(source: &Source, line: &Line) -> Vec<(Span, char, &'static str)> {
    let (mut found, mut at) = (Vec::new(), 0);
    let content = source.get(line.content);
    let name_end = leading_key(content).map(|(_, len)| len);
    let colon = content.iter().position(|&byte| byte == b':').unwrap_or(content.len());
    for chunk in content.utf8_chunks() {
        for character in chunk.valid().chars() {
            let range = at..at + character.len_utf8();
            at = range.end;
            if character.is_ascii() {
                continue;
            }
            let at_edge = || at == content.len() || range.start <= colon + 2;
            let replacement = match character {
                '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' if at < content.len() && range.start > 0 => {
                    " "
                }
                '\u{A0}'
                | '\u{AD}'
                | '\u{2000}'..='\u{200B}'
                | '\u{202A}'..='\u{202F}'
                | '\u{2060}'
                | '\u{FEFF}' => "",
                // Some scripts write these inside words.
                '\u{200C}'..='\u{200F}' | '\u{3000}' if at_edge() => "",
                '\u{FF1A}'
                    if name_end.is_some_and(|end| content[end..range.start].trim_ascii().is_empty()) =>
                {
                    ":"
                }
                _ => continue,
            };
            found.push((line.content.part(range), character, replacement));
        }
        at += chunk.invalid().len();
    }
    found
}
