//! Judges each request as it comes.

use std::collections::HashMap;
use std::mem;
use std::net::IpAddr;
use std::sync::Arc;

use ipnet::IpNet;

use super::formats::{Request, Skip};
use super::headers::Headers;
use super::tally::Room;
use super::time::Clock;
use super::visitor::is_browser;
use super::{Tally, Visitor};
use crate::bytes::{Window, eq_ignore_case};
use crate::matcher::RuleSet;
use crate::vetting::authority;
use crate::{Agent, Crawler, Robots};

/// Known crawlers, and those with ranges, always have room.
const MAX_VISITORS: usize = 2000;
const MAX_RULE_ROWS: usize = 20_000;
const MAX_PATH_BYTES: usize = 64 << 20;
const MAX_HOSTS: usize = 20;
/// A name stands near the start of any real header.
const MAX_HEADER_BYTES: usize = 1024;

/// What to count.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// An earlier file, to compare each verdict with.
    pub before: Option<Robots>,
    /// Leaves out earlier requests. In milliseconds since 1970.
    pub since: Option<i64>,
    /// Leaves out the requests that a log records for another host.
    pub host: Option<String>,
    /// Crawlers' names, each with a range of addresses that its operator publishes.
    pub ranges: Vec<(String, IpNet)>,
    /// How many pairs of a visitor and a path to keep counts of.
    pub max_paths: usize,
}

/// The requests that are in no visitor's tally, and what the bounds left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// From browsers, or with no header. They are not judged, whatever their time or host.
    pub browsers: u64,
    /// Visitors' requests before `since`.
    pub earlier: u64,
    /// Visitors' requests for another host.
    pub other_hosts: u64,
    /// From names that there was no room for. They are not judged.
    pub unlisted: u64,
    /// Blocked requests that are counted, but not under their line.
    pub without_line: u64,
    /// Judged requests whose path there was no room to keep.
    pub without_path: u64,
    /// The first few hosts that visitors asked for, by name and not by address.
    pub hosts: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
enum Sender {
    Browser,
    Visitor(usize),
    Unlisted,
}

/// Visitors that obey the same groups share their rules.
#[derive(Debug)]
struct Judge {
    robots: Robots,
    compiled: HashMap<(usize, Vec<u32>), Arc<RuleSet>>,
}

impl Judge {
    fn new(robots: Robots) -> Self {
        Self { robots, compiled: HashMap::new() }
    }

    fn rules(&mut self, agent: &Agent) -> Arc<RuleSet> {
        let groups = self.robots.select(agent).mentions.iter().map(|mention| mention.group).collect();
        let dialect = agent.dialect();
        self.compiled
            .entry((dialect as usize, groups))
            .or_insert_with(|| self.robots.rules(agent).set)
            .clone()
    }
}

/// What the logs so far show.
#[derive(Debug)]
pub struct Survey {
    judge: Judge,
    earlier_judge: Option<Judge>,
    options: Options,
    senders: Headers<Sender>,
    visitors: Vec<Visitor>,
    /// By the name in lower case.
    places: HashMap<String, usize>,
    totals: Totals,
    room: Room,
    clock: Clock,
    buffers: [Vec<u8>; 2],
}

/// Without any port.
fn host_name(host: &[u8]) -> &[u8] {
    let end = host.iter().rposition(|byte| !byte.is_ascii_digit()).filter(|&at| host[at] == b':');
    &host[..end.unwrap_or(host.len())]
}

impl Survey {
    /// `robots` must govern any origin.
    pub fn new(robots: Robots, options: Options) -> Self {
        Self {
            judge: Judge::new(robots),
            earlier_judge: options.before.clone().map(Judge::new),
            room: Room { rules: MAX_RULE_ROWS, paths: options.max_paths, path_bytes: MAX_PATH_BYTES },
            options,
            senders: Headers::new(),
            visitors: Vec::new(),
            places: HashMap::new(),
            totals: Totals::default(),
            clock: Clock::default(),
            buffers: Default::default(),
        }
    }

    pub(super) fn take(&mut self) -> Self {
        mem::replace(self, Self::new(self.judge.robots.clone(), Options::default()))
    }

    /// Those with any request that counts. The one with the most blocked requests is first.
    pub fn visitors(&self) -> Vec<&Visitor> {
        let has_requests = |visitor: &&Visitor| {
            visitor.genuine.requests > 0 || visitor.impostors.as_ref().is_some_and(|tally| tally.requests > 0)
        };
        let mut visitors: Vec<_> = self.visitors.iter().filter(has_requests).collect();
        visitors.sort_by_key(|Visitor { genuine, .. }| {
            std::cmp::Reverse((genuine.blocked.requests, genuine.requests))
        });
        visitors
    }

    /// Everything else.
    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    /// The rule on a line of the file, or with `is_earlier` of the earlier file, as written.
    pub fn rule_text(&self, visitor: &Visitor, line: u32, is_earlier: bool) -> String {
        let Judge { robots, .. } = self.earlier_judge.as_ref().filter(|_| is_earlier).unwrap_or(&self.judge);
        robots.source().text(robots.outline(visitor.agent.dialect()).on_line(line).span()).into()
    }

    #[inline(always)]
    pub(super) fn add(&mut self, request: &Request) -> Result<(), Skip> {
        let header = &request.agent[..request.agent.len().min(MAX_HEADER_BYTES)];
        match self.senders.get(header).unwrap_or_else(|| self.meet(Request { agent: header, ..*request })) {
            Sender::Browser => self.totals.browsers += 1,
            Sender::Unlisted => self.totals.unlisted += 1,
            Sender::Visitor(place) => return self.judge(place, request),
        }
        Ok(())
    }

    #[inline(never)]
    fn meet(&mut self, request: Request) -> Sender {
        let agent = Agent::new(&request.header());
        let key = agent.name().to_ascii_lowercase();
        let sender = match self.places.get(&key) {
            Some(&place) => Sender::Visitor(place),
            None if is_browser(&agent) => Sender::Browser,
            None => self.admit(key, agent),
        };
        self.senders.insert(request.agent, sender);
        sender
    }

    fn admit(&mut self, key: String, agent: Agent) -> Sender {
        let own = self.options.ranges.iter().filter(|(name, _)| name.eq_ignore_ascii_case(&key));
        let ranges: Vec<_> = own.map(|&(_, range)| range).collect();
        if self.visitors.len() >= MAX_VISITORS
            && ranges.is_empty()
            && Crawler::named(key.as_bytes()).is_none()
        {
            return Sender::Unlisted;
        }
        self.places.insert(key, self.visitors.len());
        self.visitors.push(Visitor {
            known: Crawler::identify(agent.name()),
            genuine: Tally::default(),
            impostors: (!ranges.is_empty()).then(Tally::default),
            unverified: 0,
            rules: (self.judge.rules(&agent), self.earlier_judge.as_mut().map(|judge| judge.rules(&agent))),
            agent,
            ranges,
        });
        Sender::Visitor(self.visitors.len() - 1)
    }

    fn note_host(&mut self, host: &[u8]) {
        let hosts = &mut self.totals.hosts;
        let is_name =
            || host.len() <= 253 && host.last().is_some_and(u8::is_ascii_alphabetic) && host.contains(&b'.');
        if hosts.len() < MAX_HOSTS
            && !hosts.iter().any(|known| eq_ignore_case(known.as_bytes(), host))
            && is_name()
        {
            hosts.push(String::from_utf8_lossy(host).to_ascii_lowercase());
        }
    }

    #[inline(never)]
    fn judge(&mut self, place: usize, request: &Request) -> Result<(), Skip> {
        let (host, address) = request.host_and_address();
        self.note_host(host_name(host));
        let Self { options, totals, room, buffers: [target, scratch], .. } = self;
        // An absolute target asks for its own host, as a search for open proxies does.
        let host = host_name(if request.target[0] == b'/' {
            host
        } else {
            authority(request.target).ok_or(Skip::Other)?
        });
        if options.host.as_ref().is_some_and(|own| !host.is_empty() && !eq_ignore_case(own.as_bytes(), host))
        {
            totals.other_hosts += 1;
            return Ok(());
        }

        let visitor = &mut self.visitors[place];
        request.write_target(target);
        // Here `//a` is a path, and not a host.
        let start = if target.starts_with(b"//") { target.splice(0..0, *b"http://h").len() + 8 } else { 0 };
        let url = Window::pad(target);
        let (rules, earlier_rules) = &visitor.rules;
        let path = self
            .judge
            .robots
            .site()
            .path(url, rules.dialect.choices().escaping, scratch)
            .map_err(|_| Skip::Other)?;
        let is_robots = matches!(path.bytes().strip_prefix(b"/robots.txt"), Some([] | [b'?', ..]));

        let time = self.clock.read(request.time);
        let is_earlier =
            options.since.map(|since| time.map(|time| time < since).ok_or(Skip::Junk)).transpose()?
                == Some(true);
        let mut tally = &mut visitor.genuine;
        let mut is_genuine = true;
        if let Some(impostors) = &mut visitor.impostors {
            match str::from_utf8(address)
                .ok()
                .and_then(|text| text.parse::<IpAddr>().ok())
                .map(|ip| ip.to_canonical())
            {
                Some(ip) if visitor.ranges.iter().any(|range| range.contains(&ip)) => {}
                Some(ip) => {
                    (tally, is_genuine) = (impostors, false);
                    if !is_earlier {
                        tally.add_address(ip);
                    }
                }
                None => visitor.unverified += u64::from(!is_earlier),
            }
        }
        tally.fetched_robots |= is_robots;
        if is_earlier {
            totals.earlier += 1;
            return Ok(());
        }
        tally.add(time);
        if is_robots {
            return Ok(());
        }

        let shown = if url.peek(0) == b'/' || start > 0 { &url.bytes()[start..] } else { path.bytes() };
        let blocking_line = |rules: &RuleSet| {
            Some(rules.decide(path)).filter(|winner| !winner.allows()).map(|winner| rules.line(winner))
        };
        let line = blocking_line(rules);
        let mut is_whole = line.is_none_or(|line| tally.blocked.add(line, shown, room));
        is_whole &= match (earlier_rules.as_deref().map(blocking_line), line) {
            (Some(None), Some(line)) => tally.lost.add(line, shown, room),
            (Some(Some(earlier)), None) => tally.admitted.add(earlier, shown, room),
            _ => true,
        };
        totals.without_line += u64::from(!is_whole);
        if is_genuine && options.max_paths > 0 {
            totals.without_path += u64::from(!tally.add_path(shown, room));
        }
        Ok(())
    }
}
