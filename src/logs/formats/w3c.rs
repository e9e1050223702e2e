//! The W3C extended format of IIS and CloudFront, whose `#Fields:` line names the columns.

use memchr::{memchr, memchr_iter};

use super::{Escapes, Peers, Request, Skip};
use crate::logs::time::Time;

/// CloudFront's `cs(Host)` is the distribution's name, not the site's.
const NAMES: [&[&str]; 7] = [
    &["date"],
    &["time"],
    &["cs-uri-stem", "cs-uri"],
    &["cs-uri-query"],
    &["cs(user-agent)"],
    &["x-host-header", "cs-host"],
    &["c-ip"],
];
const TARGET: usize = 2;
const AGENT: usize = 4;

/// For each column, its place in [`NAMES`].
#[derive(Clone, Debug)]
pub struct Columns(Vec<Option<usize>>);

impl Columns {
    /// `None` for any other directive or comment.
    pub fn of(line: &[u8]) -> Option<Self> {
        let line = String::from_utf8_lossy(line).to_ascii_lowercase();
        let names = line.strip_prefix("#fields:")?.split_ascii_whitespace();
        Some(Self(names.map(|name| NAMES.iter().position(|known| known.contains(&name))).collect()))
    }

    pub fn parse<'a>(&self, line: &'a [u8]) -> Result<Request<'a>, Skip> {
        let (separator, escapes) =
            if memchr(b'\t', line).is_some() { (b'\t', Escapes::Percent) } else { (b' ', Escapes::Plus) };
        let (mut fields, mut start) = ([&line[..0]; NAMES.len()], 0);
        let mut ends = memchr_iter(separator, line).chain([line.len()]);
        for column in &self.0 {
            let end = ends.next().ok_or(Skip::Junk)?;
            if let Some(place) = *column
                && line[start..end] != *b"-"
            {
                fields[place] = &line[start..end];
            }
            start = end + 1;
        }
        let [date, time, target, query, agent, host, address] = fields;
        let is_dated = self.0.first() != Some(&Some(0)) || matches!(date, [b'0'..=b'9', _, _, _, b'-', ..]);
        if !is_dated || !self.0.contains(&Some(TARGET)) {
            Err(Skip::Junk)
        } else if !self.0.contains(&Some(AGENT)) {
            Err(Skip::NoAgent)
        } else if !matches!(target, [b'/' | b'h', ..]) {
            Err(Skip::Other)
        } else {
            Ok(Request {
                agent,
                target,
                query,
                time: Time::Parts(date, time),
                peers: Peers::Fields { host, address },
                escapes,
            })
        }
    }
}
