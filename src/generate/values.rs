//! Reads a policy's values as people type them: several to a line, or with robots.txt's own syntax.

use super::Part;
use super::glob::spell;
use crate::Refusal;
use crate::crawler::Escaping;
use crate::matcher::normalize::Side;
use crate::vetting::{authority, leading_host, web_scheme};

const SEPARATORS: &[u8] = b" ,;";

/// Cuts `value` at each run of separators that `is_cut` accepts, given the run and what follows it.
fn split<'a>(value: &'a str, is_cut: &dyn Fn(&[u8], &[u8]) -> bool) -> Vec<&'a str> {
    let value = value.trim_ascii();
    let (bytes, mut items) = (value.as_bytes(), Vec::new());
    let (mut start, mut at) = (0, 0);
    while at < bytes.len() {
        let end = at + bytes[at..].iter().take_while(|byte| SEPARATORS.contains(byte)).count();
        if start < at && at < end && is_cut(&bytes[at..end], &bytes[end..]) {
            items.push(&value[start..at]);
            start = end;
        }
        at = end + 1;
    }
    if start < value.len() || items.is_empty() {
        items.push(&value[start..]);
    }
    items
}

/// The values that one line of a selection lists.
pub fn listed(part: Part, line: &str) -> Vec<&str> {
    let is_path = line.trim_ascii_start().starts_with(['/', '*']);
    split(line, &|gap, next| match part {
        Part::FileType => true,
        Part::Parameter => gap != b" ",
        Part::Folder | Part::File => is_path && matches!(next, [] | [b'/', ..]),
        // Patterns such as `/*,*` and `/*;/` are about the separator itself.
        Part::Pattern => is_path && matches!((gap, next), ([.., b' '], [b'/', ..]) | ([_, b' '], [b'*', ..])),
    })
}

/// The sitemaps that one line lists.
pub fn listed_sitemaps(line: &str) -> Vec<&str> {
    split(line, &|_, next| next.is_empty() || web_scheme(next).is_some())
}

/// A value without the syntax that people put around it, or what is wrong with it. A path loses its
/// first slash.
pub fn bare(part: Part, value: &str) -> Result<&str, &'static str> {
    let bytes = value.as_bytes();
    let has = |text: &str, any: &[u8]| text.bytes().any(|byte| any.contains(&byte));
    if bytes.iter().any(u8::is_ascii_control) {
        return Err("has a line break or a control character. Give each value on its own");
    }
    if value.is_empty() || value.len() > 1000 {
        return Err("is empty or longer than 1,000 bytes. Leave it out");
    }
    match part {
        Part::FileType => {
            let extension = value.trim_start_matches(['*', '.']);
            if extension.is_empty() || has(extension, b"/?*$,;\"") || extension.ends_with('.') {
                return Err("is not an extension. Write one like \"pdf\"");
            }
            Ok(extension)
        }
        Part::Parameter => {
            let name = value.trim_start_matches(['?', '&']);
            let name = name.strip_suffix("=*").or(name.strip_suffix('=')).unwrap_or(name);
            if has(name, b"*") {
                return Err("has a wildcard. List each name, or use a pattern like \"/*?*utm_\"");
            }
            if name.is_empty() || has(name, b"?&=,;\" ") {
                return Err("is not one parameter's name. Write one like \"sid\", with %20 for a space");
            }
            Ok(name)
        }
        _ if web_scheme(bytes).is_some() || leading_host(bytes).is_some() => {
            Err("is not a plain path, as it starts with a host. Write only the path, like \"/admin\"")
        }
        Part::Pattern if !value.starts_with(['/', '*']) => Err("is not a pattern. Start it with / or *"),
        _ if bytes.array_windows().any(|pair| matches!(pair, b", " | b" /"))
            || (!value.starts_with(['/', '*']) && has(value, b",")) =>
        {
            Err("is not one path. Start each path with /, and write a space in a name as %20")
        }
        Part::Pattern => Ok(value.strip_prefix('/').unwrap_or(value)),
        Part::Folder if value.ends_with("/*") => plain_path(&value[..value.len() - 1]),
        Part::Folder | Part::File => plain_path(value),
    }
}

fn plain_path(value: &str) -> Result<&str, &'static str> {
    let bytes = value.as_bytes();
    let is_dots = |segment: &[u8]| segment == b"." || segment == b"..";
    if bytes.iter().any(|byte| b"?\\".contains(byte))
        || value.starts_with(['"', '\''])
        || value.contains("//")
        || bytes.split(|&byte| byte == b'/').any(is_dots)
    {
        return Err("is not a plain path. Write one like \"/shop/cart\", without host or query");
    }
    // Only inside a word is a star likely to be part of a name.
    let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphanumeric);
    let is_wildcard = |at: usize| bytes[at] == b'*' && !(at > 0 && is_letter(at - 1) && is_letter(at + 1));
    let is_anchored = value.ends_with("/$") || (value.ends_with('$') && bytes.contains(&b'.'));
    if is_anchored || (0..bytes.len()).any(is_wildcard) {
        return Err("has a wildcard. Give it as a pattern, or write %2A for a real * and %24 for a real $");
    }
    Ok(value.strip_prefix('/').unwrap_or(value))
}

/// One sitemap's address, as it is written in the file.
pub fn sitemap_url(url: &str) -> Result<String, Refusal> {
    let refuse = |why| Err(Refusal::of("sitemaps", url, why));
    let bytes = url.as_bytes();
    let host = authority(bytes).unwrap_or_default();
    if host.is_empty()
        || url.len() > 2048
        || host.contains(&b' ')
        || bytes.iter().any(|&byte| byte < b' ' || byte == b'#')
    {
        return refuse("is not a sitemap's full URL. Write one like \"https://example.com/sitemap.xml\"");
    }
    if [".xml ", ".xml,", ".gz ", ", ", " /"].iter().any(|gap| url.contains(gap)) {
        return refuse("is not one sitemap. Give the full URL of each");
    }
    let (origin, path) = url.split_at(web_scheme(bytes).unwrap_or(0) + host.len());
    Ok(format!("{origin}{}", spell(path, Side::Pattern, Escaping::AsTyped)))
}
