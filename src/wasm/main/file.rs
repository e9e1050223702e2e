//! A file as JavaScript uses it: asked over and over, by a few crawlers.

use std::cell::OnceCell;
use std::sync::Arc;

use super::encoding::Encoding;
use crate::bytes::Window;
use crate::crawler::Escaping;
use crate::matcher::RuleSet;
use crate::robots::Mention;
use crate::wasm::{cache::Weigh, input::Urls, positions::Positions, status_of, views::View};
use crate::{Agent, Dialect, Robots, Rules, UrlError};

const MAX_CRAWLERS: usize = 256;

pub struct File {
    pub robots: Robots,
    /// The dialect that the caller forced.
    pub dialect: Option<Dialect>,
    /// Whether any crawler has asked yet.
    pub asked: bool,
    from_bytes: bool,
    positions: OnceCell<Positions>,
    /// Crawlers that obey the same groups share their rules.
    compiled: Vec<Compiled>,
    compiled_weight: usize,
}

pub struct Compiled {
    /// The serial number of the agent.
    agent: u32,
    groups: Vec<Mention>,
    pub set: Arc<RuleSet>,
}

impl File {
    pub fn new(robots: Robots, dialect: Option<Dialect>, from_bytes: bool) -> Self {
        Self {
            robots,
            dialect,
            asked: false,
            from_bytes,
            positions: OnceCell::new(),
            compiled: Vec::new(),
            compiled_weight: 0,
        }
    }

    pub fn view(&self) -> View<'_> {
        let source = self.robots.source();
        View {
            source,
            positions: self.positions.get_or_init(|| Positions::new(source.whole(), self.from_bytes)),
        }
    }

    /// The dialect in which `agent` reads this file.
    pub fn dialect_of(&self, agent: &Agent) -> Dialect {
        self.dialect.unwrap_or(agent.dialect())
    }

    /// `agent` in that dialect.
    pub fn reader(&self, agent: &Agent) -> Agent {
        agent.clone().in_dialect(self.dialect_of(agent))
    }

    /// Where the rules of the agent with this serial number are, if they are compiled.
    #[inline(always)]
    pub fn find(&self, agent: u32) -> Option<usize> {
        self.compiled.iter().rposition(|compiled| compiled.agent == agent)
    }

    pub fn set(&self, at: usize) -> &Arc<RuleSet> {
        &self.compiled[at].set
    }

    /// Gives each URL its `Status` under the compiled rules at `at`, and its deciding line if there is room
    /// for that. All of the hot path is inlined here.
    #[inline(never)]
    pub fn statuses(
        &self,
        at: usize,
        (urls, encoding): (Urls, Encoding),
        (statuses, lines): (&mut [u8], &mut [u32]),
        scratch: &mut Vec<u8>,
    ) {
        let (site, set) = (self.robots.site(), self.set(at));
        let index = set.expect(statuses.len() as u32);
        let mut lines = lines.iter_mut();
        for (url, status) in urls.iter().zip(statuses) {
            let winner = site
                .plain_path(url)
                .map_or_else(
                    || self.rewritten_path(url, encoding, set.dialect.choices().escaping, scratch),
                    Ok,
                )
                .map(|path| set.decide_with(index, path));
            *status = winner.map_or_else(status_of, |winner| winner.allows().into());
            if let Some(line) = lines.next() {
                *line = winner.map_or(0, |winner| set.line(winner));
            }
        }
    }

    /// A plain path is ASCII, so only the others depend on the encoding.
    #[inline(never)]
    fn rewritten_path<'a>(
        &self,
        url: Window,
        encoding: Encoding,
        escaping: Escaping,
        scratch: &'a mut Vec<u8>,
    ) -> Result<Window<'a>, UrlError> {
        self.robots.site().rewritten_path(encoding.to_utf8(url, &mut Vec::new()), escaping, scratch)
    }

    #[inline(always)]
    pub fn status(&self, at: usize, url: Window, encoding: Encoding, scratch: &mut Vec<u8>) -> u8 {
        let mut status = [0];
        self.statuses(
            at,
            (Urls { text: url, ends: &[(url.len() as u32).to_le_bytes()] }, encoding),
            (&mut status, &mut []),
            scratch,
        );
        status[0]
    }

    #[inline(never)]
    pub fn compile(&mut self, serial: u32, agent: &Agent) -> usize {
        let dialect = self.dialect_of(agent);
        let groups = self.robots.outline(dialect).select(self.robots.source(), agent).mentions;
        let same = |other: &[Mention]| {
            other.len() == groups.len() && other.iter().zip(&groups).all(|(a, b)| a.group == b.group)
        };
        let shared = self.compiled.iter().rfind(|other| other.set.dialect == dialect && same(&other.groups));
        let set = shared
            .map_or_else(|| self.robots.compile(dialect, &groups, None).into(), |other| other.set.clone());
        let budget = (1 << 20) + 16 * self.robots.weight();
        if self.compiled.len() == MAX_CRAWLERS || self.compiled_weight > budget {
            self.compiled.clear();
            self.compiled_weight = 0;
        }
        self.compiled_weight +=
            64 + size_of_val(&groups[..]) + if Arc::strong_count(&set) == 1 { set.weight() } else { 0 };
        self.compiled.push(Compiled { agent: serial, groups, set });
        self.compiled.len() - 1
    }

    /// The compiled rules at `at`, which are those of `agent`.
    pub fn rules(&self, at: usize, agent: &Agent) -> Rules {
        Rules::new(&self.robots, agent, self.set(at).clone())
    }
}

impl Weigh for File {
    fn weight(&self) -> usize {
        self.robots.weight() + self.compiled_weight
    }
}
