//! Tells a host from a path, where an address was written without its scheme.

use crate::bytes::{eq_ignore_case, starts_with_ignore_case};

const GENERIC_DOMAINS: [&str; 12] =
    ["com", "net", "org", "edu", "gov", "info", "biz", "dev", "xyz", "shop", "online", "example"];
/// Endings of two letters that are more often a file's than a country's.
const EXTENSIONS: [&str; 11] = ["js", "ts", "do", "gz", "db", "md", "pl", "ps", "py", "rb", "sh"];

/// The length of the host and port that `value` starts with, if it plainly does.
pub(crate) fn leading_host(value: &[u8]) -> Option<usize> {
    let len = value.iter().position(|&byte| byte == b'/').unwrap_or(value.len());
    let name = value[..len].split(|&byte| byte == b':').next()?;
    let labels: Vec<_> = name.split(|&byte| byte == b'.').collect();
    let is_label = |label: &&[u8]| {
        !label.is_empty() && label.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let last = *labels.last()?;
    let is_among = |endings: &[&str]| endings.iter().any(|ending| eq_ignore_case(last, ending.as_bytes()));
    // Poland's sites are many, and a Perl script is seldom followed by a slash.
    let is_extension = is_among(&EXTENSIONS) && !(is_among(&["pl"]) && len < value.len());
    let is_country = last.len() == 2 && last.iter().all(u8::is_ascii_alphabetic) && !is_extension;
    let is_domain = is_country || is_among(&GENERIC_DOMAINS) || starts_with_ignore_case(name, b"www.");
    let is_host = (labels.len() > 1 && is_domain) || is_ipv4(name) || eq_ignore_case(name, b"localhost");
    (is_host && labels.iter().all(is_label)).then_some(len)
}

pub(crate) fn is_ipv4(host: &[u8]) -> bool {
    host.split(|&byte| byte == b'.').count() == 4
        && host.iter().all(|&byte| byte.is_ascii_digit() || byte == b'.')
}

/// The length of a leading `http://` or `https://`.
pub(crate) fn web_scheme(value: &[u8]) -> Option<usize> {
    ["http://", "https://"]
        .into_iter()
        .find(|scheme| starts_with_ignore_case(value, scheme.as_bytes()))
        .map(str::len)
}

/// The host and port of a web address.
pub(crate) fn authority(url: &[u8]) -> Option<&[u8]> {
    url[web_scheme(url)?..].split(|byte| b"/?#".contains(byte)).next()
}
