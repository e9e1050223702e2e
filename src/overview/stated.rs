//! What a file states for a crawler apart from its rules: the delay and the usage preferences.

use std::sync::Arc;

use crate::matcher::RuleSet;
use crate::robots::{Mention, TRAINING_NAME};
use crate::syntax::{Key, Preferences};
use crate::{Agent, Dialect, Robots, Rules};

/// A path that no line singles out, so it gets what is stated for the whole site.
const ANY_PATH: &str = "/Zq0";

pub struct Statements<'a> {
    robots: &'a Robots,
    has_delay: bool,
    has_usage: bool,
}

impl<'a> Statements<'a> {
    pub fn of(robots: &'a Robots) -> Self {
        let has = |key| {
            Dialect::ALL
                .iter()
                .any(|&dialect| robots.outline(dialect).entries().iter().any(|entry| entry.key == key))
        };
        let has_usage = has(Key::ContentSignal)
            || has(Key::ContentUsage)
            || robots.select(&Agent::new(TRAINING_NAME)).name.is_some();
        Self { robots, has_delay: has(Key::CrawlDelay), has_usage }
    }

    /// Whether a line with `key` comes before a name of these groups, so that their names may be told apart.
    pub fn divides(&self, key: Key, dialect: Dialect, groups: &[Mention]) -> bool {
        groups.iter().any(|mention| {
            let mut body = self.robots.outline(dialect).body(mention.group).iter();
            body.any(|entry| entry.key == key) && body.any(|entry| entry.key == Key::UserAgent)
        })
    }

    pub fn delay(&self, agent: &Agent) -> Option<f64> {
        self.has_delay.then(|| self.robots.crawl_delay_seconds(agent))?
    }

    pub fn usage(&self, agent: &Agent) -> Preferences {
        if !self.has_usage {
            return Preferences::default();
        }
        // Without its rules, which would hide a `Content-Usage` line if they blocked this one path.
        let rules = Rules::new(self.robots, agent, Arc::new(RuleSet::new(agent.dialect(), 0, |_| {})));
        rules.usage(ANY_PATH).map(|usage| usage.preferences).unwrap_or_default()
    }
}
