//! A placeholder or a statement that a template engine should have replaced, or the `undefined` that a missing
//! setting leaves in an address. Crawlers read it as it stands. A rule such as `/*{{url}}` is not reported: it
//! keeps crawlers off the links in a page's own templates.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: {{ base }}/admin/
//! Sitemap: https://${DOMAIN}/sitemap.xml
//! Sitemap: https://undefined/news.xml
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /*{{url}}
//! Sitemap: https://example.com/sitemap.xml
//! ```

use super::{Context, Full, Report};
use crate::lint::shape::Shape;
use crate::syntax::{Key, Span};
use crate::vetting::authority;
use crate::wording::quote;

const DELIMITERS: [(&str, &str); 7] = [
    ("${", "}"),
    ("{{", "}}"),
    ("{%", "%}"),
    ("<%", "%>"),
    ("<?", "?>"),
    ("%7B%7B", "%7D%7D"),
    ("$%7B", "%7D"),
];

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let mut add = |span: Span, found: Option<&[u8]>| {
        let Some(found) = found else { return Ok(()) };
        let message = format!(
            "{} was left by a template that was not filled in, and crawlers read it as it stands. Check the step that builds this file, and its settings.",
            quote(found)
        );
        report.add(span, message).map(|_| ())
    };
    for (line, _) in context.odd_lines().filter(|(_, shape)| **shape == Shape::Prose) {
        add(line.content, placeholder(context.get(line.content)))?;
    }
    for (rule, value) in context.unusual_rules() {
        let found = placeholder(value).filter(|found| !is_aimed_at_links(value, found));
        add(rule.value, found.or_else(|| unset_host(value).filter(|_| value.starts_with(b"undefined/"))))?;
    }
    for entry in context.outline().entries().iter().filter(|entry| !entry.key.is_rule()) {
        let value = context.get(entry.value);
        let found = match entry.key {
            Key::Unknown => None,
            Key::Sitemap | Key::Host | Key::License => placeholder(value).or_else(|| unset_host(value)),
            _ => placeholder(value),
        };
        add(entry.value, found)?;
    }
    Ok(())
}

/// The first placeholder, with its delimiters.
fn placeholder(text: &[u8]) -> Option<&[u8]> {
    // Every opening delimiter has one of these, and most values have none.
    text.array_windows().find(|pair| matches!(pair, [b'{' | b'<', _] | [b'7', b'B']))?;
    let find = |text: &[u8], mark: &str| {
        let mark = mark.as_bytes();
        text.windows(mark.len()).position(|part| part[0] == mark[0] && part == mark)
    };
    DELIMITERS.into_iter().find_map(|(open, close)| {
        let rest = &text[find(text, open)?..];
        Some(&rest[..open.len() + find(&rest[open.len()..], close)? + close.len()])
    })
}

/// Whether a rule is meant to match the placeholder, which crawlers find in pages and take for a link.
pub fn is_aimed_at_links(pattern: &[u8], placeholder: &[u8]) -> bool {
    let before = pattern.split(|&byte| byte == placeholder[0]).next().unwrap_or_default();
    // A page's own variables are written `{{url}}` or `${url}`, and a build's `{{ base }}` or `${BASE}`.
    let is_page_variable = matches!(placeholder, [b'{' | b'$', b'{', b'a'..=b'z', ..]);
    let is_link = is_page_variable && !before.is_empty() && pattern.ends_with(placeholder);
    let is_escaped = placeholder.ends_with(b"%7D");
    is_link || is_escaped || before.contains(&b'*') || placeholder.contains(&b'*')
}

/// What stands for the host of an address, if that is a variable's name or a missing value.
fn unset_host(url: &[u8]) -> Option<&[u8]> {
    let host = authority(url).or_else(|| url.split(|&byte| byte == b'/').next())?;
    let name = host.split(|&byte| byte == b':').next()?;
    let is_variable =
        matches!(name, [b'$', ..] | [b'%', .., b'%'] | [b'{', .., b'}'] | [b'_', b'_', .., b'_']);
    (is_variable || matches!(name, b"undefined" | b"null" | b"None")).then_some(name)
}
