//! Counts of requests, within bounds.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;

use rustc_hash::FxBuildHasher;

const EXAMPLES: usize = 3;
const MAX_EXAMPLE_BYTES: usize = 300;
const MAX_ADDRESSES: usize = 10;
/// Roughly what a path takes beside its text.
const BYTES_PER_PATH: usize = 48;

/// What all the tallies of a survey may still keep.
#[derive(Clone, Copy, Debug, Default)]
pub struct Room {
    pub rules: usize,
    pub paths: usize,
    pub path_bytes: usize,
}

/// The requests that one line decides.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleHits {
    /// How many.
    pub requests: u64,
    /// The first few distinct paths. A long one is cut, and ends in `…`.
    pub examples: Vec<String>,
}

/// Some requests, by the line that blocks them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hits {
    /// How many in all.
    pub requests: u64,
    /// They add up to less if the survey ran out of room.
    pub by_line: BTreeMap<u32, RuleHits>,
}

impl Hits {
    /// Returns whether there was room to count it under its line.
    pub(super) fn add(&mut self, line: u32, path: &[u8], room: &mut Room) -> bool {
        self.requests += 1;
        if !self.by_line.contains_key(&line) {
            let Some(left) = room.rules.checked_sub(1) else { return false };
            room.rules = left;
        }
        let RuleHits { requests, examples } = self.by_line.entry(line).or_default();
        *requests += 1;
        if examples.len() < EXAMPLES && !examples.iter().any(|known| known.as_bytes() == path) {
            let cut = if path.len() > MAX_EXAMPLE_BYTES { "…" } else { "" };
            let example = String::from_utf8_lossy(&path[..path.len().min(MAX_EXAMPLE_BYTES)]) + cut;
            if !examples.iter().any(|known| *known == example) {
                examples.push(example.into());
            }
        }
        true
    }
}

/// The requests under one name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many, with those for `/robots.txt`.
    pub requests: u64,
    /// Those that the file blocks.
    pub blocked: Hits,
    /// With an earlier file: those that only the file blocks.
    pub lost: Hits,
    /// With an earlier file: those that only it blocked, by its lines.
    pub admitted: Hits,
    /// The earliest and the latest, in milliseconds since 1970.
    pub times: Option<(i64, i64)>,
    /// Whether it asks for `/robots.txt` anywhere in the logs, at any time.
    pub fetched_robots: bool,
    /// For impostors, the first few addresses.
    pub addresses: Vec<IpAddr>,
    /// If paths are kept, the requests for each but `/robots.txt`.
    pub paths: HashMap<Box<[u8]>, u64, FxBuildHasher>,
}

impl Tally {
    pub(super) fn add(&mut self, time: Option<i64>) {
        self.requests += 1;
        if let Some(time) = time {
            let (first, last) = self.times.unwrap_or((time, time));
            self.times = Some((first.min(time), last.max(time)));
        }
    }

    pub(super) fn add_address(&mut self, address: IpAddr) {
        if self.addresses.len() < MAX_ADDRESSES && !self.addresses.contains(&address) {
            self.addresses.push(address);
        }
    }

    /// Returns whether there was room.
    pub(super) fn add_path(&mut self, path: &[u8], room: &mut Room) -> bool {
        if let Some(count) = self.paths.get_mut(path) {
            *count += 1;
        } else if room.paths > 0 && room.path_bytes >= path.len() + BYTES_PER_PATH {
            room.paths -= 1;
            room.path_bytes -= path.len() + BYTES_PER_PATH;
            self.paths.insert(path.into(), 1);
        } else {
            return false;
        }
        true
    }
}
