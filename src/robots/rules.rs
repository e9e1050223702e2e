//! Verdicts for one crawler.

use std::ops::Range;
use std::sync::Arc;

use super::Robots;
use crate::bytes::Window;
use crate::crawler::{Agent, Dialect};
use crate::matcher::{Priority, RuleSet};
use crate::syntax::Span;
use crate::url::{UrlError, trace};

/// The rules that one crawler obeys. Scanned at first, and indexed once asked often enough to pay.
///
/// It keeps its file alive, so a cache can hold it and threads can share it. Clones share the index.
#[derive(Clone, Debug)]
pub struct Rules {
    robots: Robots,
    agent: Agent,
    pub(crate) set: Arc<RuleSet>,
}

/// A verdict, in short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// Whether the crawler may fetch the URL.
    pub allowed: bool,
    /// The deciding line; 0 for none.
    pub line: u32,
}

/// Why a verdict is what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A rule matched.
    Rule,
    /// The crawler has a group, and none of its rules matched.
    NoMatch,
    /// No group addresses the crawler.
    NoGroup,
    /// The URL is `/robots.txt`, which is always allowed.
    RobotsTxt,
    /// The crawler takes no rules from a file of this encoding or size.
    Unreadable,
    /// The site has no file, which allows everything.
    Unavailable,
    /// The file could not be fetched, which blocks everything.
    Unreachable,
}

impl Reason {
    /// The variant's name in kebab case.
    pub fn name(self) -> &'static str {
        ["rule", "no-match", "no-group", "robots-txt", "unreadable", "unavailable", "unreachable"]
            [self as usize]
    }
}

/// An `Allow` or `Disallow` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rule {
    /// Its effect.
    pub allow: bool,
    /// Its line, counted from 1.
    pub line: u32,
    /// The pattern as written.
    pub pattern: Span,
    /// The whole directive, without any comment.
    pub span: Span,
}

/// A verdict, with its grounds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Whether the crawler may fetch the URL.
    pub allowed: bool,
    /// Why.
    pub reason: Reason,
    /// The winner.
    pub rule: Option<Rule>,
    /// The rules that matched and lost, strongest first.
    pub overridden: Vec<Rule>,
    /// The bytes of the URL that the winner's literal text matched.
    pub matched: Vec<Range<usize>>,
    /// Sentences on why the winner wins, where its text does not show that.
    pub notes: Vec<&'static str>,
}

impl Rules {
    /// `set` holds what `robots` says to `agent`.
    pub(crate) fn new(robots: &Robots, agent: &Agent, set: Arc<RuleSet>) -> Self {
        Self { robots: robots.clone(), agent: agent.clone(), set }
    }

    /// The file that they come from.
    pub fn robots(&self) -> &Robots {
        &self.robots
    }

    /// The crawler that obeys them.
    pub fn agent(&self) -> &Agent {
        &self.agent
    }

    /// The name that selected the rules, such as `Googlebot` or `*`.
    pub fn group(&self) -> Option<&str> {
        self.robots.outline(self.dialect()).select(self.robots.source(), &self.agent).name
    }

    /// The dialect in which they were read.
    pub fn dialect(&self) -> Dialect {
        self.set.dialect
    }

    /// The verdict on a URL, or on a path that starts with `/`.
    ///
    /// # Errors
    ///
    /// A [`UrlError`] if the URL has no verdict.
    pub fn check(&self, url: &str) -> Result<Decision, UrlError> {
        let (mut copy, mut scratch) = (Vec::new(), Vec::new());
        let url = Window::copy(url.as_bytes(), &mut copy);
        let winner = self.set.decide_with(
            self.set.expect(1),
            self.robots.site().path(url, self.dialect().choices().escaping, &mut scratch)?,
        );
        Ok(Decision { allowed: winner.allows(), line: self.set.line(winner) })
    }

    /// The verdict on a URL, with every rule that had a say.
    ///
    /// # Errors
    ///
    /// A [`UrlError`] if the URL has no verdict.
    pub fn explain(&self, url: &str) -> Result<Verdict, UrlError> {
        let mut scratch = Default::default();
        let path = self.path(url.as_bytes(), &mut scratch)?;
        let choices = self.dialect().choices();
        let mut contenders = self.set.contenders(path);
        let strongest = contenders.next();
        // What blocks an unreachable site is on no line.
        let winner = strongest.filter(|rule| rule.line > 0);
        let reason = match winner {
            Some(_) => Reason::Rule,
            None if !self.dialect().reads(self.robots.source()) => Reason::Unreadable,
            None if self.set.exempts(path) => Reason::RobotsTxt,
            None if self.group().is_some() => Reason::NoMatch,
            None => self.robots.failure(self.dialect()).unwrap_or(Reason::NoGroup),
        };
        let parts = winner.map(|rule| self.set.pattern(rule).placement(path)).unwrap_or_default();
        let losers: Vec<_> = contenders
            .filter(|loser| winner.is_some_and(|winner| winner.line != loser.line))
            .map(|loser| loser.priority)
            .collect();
        Ok(Verdict {
            allowed: strongest.is_none_or(|rule| rule.priority.allows()),
            reason,
            rule: winner.map(|rule| self.rule(rule.priority)),
            overridden: losers.iter().map(|&loser| self.rule(loser)).collect(),
            notes: winner.map(|rule| self.notes(rule.priority, &losers)).unwrap_or_default(),
            matched: trace(
                self.robots.site(),
                Window::copy(url.as_bytes(), &mut Vec::new()),
                choices.escaping,
                &parts,
            ),
        })
    }

    fn notes(&self, winner: Priority, losers: &[Priority]) -> Vec<&'static str> {
        let mut notes = Vec::new();
        if self.rule(winner).pattern.is_empty() {
            notes.push("This crawler reads an empty Disallow as \"Allow: /\".");
        } else if self.set.is_implied(winner) {
            notes.push("Google takes an Allow for an index page to allow the address of its folder too.");
        }
        if let Some(rival) = losers.iter().find(|loser| loser.allows() != winner.allows()) {
            notes.push(if rival.rank() == winner.rank() {
                "Of two rules that are equally long, Allow wins."
            } else {
                "The longest rule wins."
            });
            if !self.dialect().choices().ranks_wildcards {
                notes.push("This crawler does not count * or a final $ in a rule's length.");
            }
        }
        notes
    }

    pub(crate) fn path<'u>(&self, url: &[u8], scratch: &'u mut [Vec<u8>; 2]) -> Result<Window<'u>, UrlError> {
        let [copy, path] = scratch;
        self.robots.site().rewritten_path(Window::copy(url, copy), self.dialect().choices().escaping, path)
    }

    pub(crate) fn rule(&self, priority: Priority) -> Rule {
        self.robots.rule(&self.set, priority)
    }
}

impl Robots {
    /// The line behind a rule of `set`.
    pub(crate) fn rule(&self, set: &RuleSet, priority: Priority) -> Rule {
        let entry = self.outline(set.dialect).on_line(set.line(priority));
        Rule { allow: priority.allows(), line: entry.line, pattern: entry.value, span: entry.span() }
    }
}
