//! What a file says may be done with a page once it is fetched.

use super::{Entry, Robots, Rules};
use crate::bytes::Window;
use crate::crawler::Agent;
use crate::matcher::{Priority, RuleSet};
use crate::syntax::{Key, Preferences, Value};
use crate::url::UrlError;

/// The name whose `Allow` and `Disallow` lines speak of AI training instead of crawling.
pub(crate) const TRAINING_NAME: &str = "__usage_ai-training";

/// The preferences that a file states for one URL and crawler. They change no verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage<'a> {
    /// From `Content-Signal`, `Content-Usage` and the `__usage_ai-training` group together.
    pub preferences: Preferences,
    /// The `License` lines of the crawler's groups or, failing those, the ones before and after all groups.
    pub licenses: Vec<&'a str>,
}

impl Rules {
    /// The stated preferences for a URL.
    ///
    /// # Errors
    ///
    /// A [`UrlError`] if the URL has no verdict.
    pub fn usage(&self, url: &str) -> Result<Usage<'_>, UrlError> {
        let (robots, dialect) = (self.robots(), self.dialect());
        let outline = robots.outline(dialect);
        let postscript = outline.postscript(robots.source());
        let entries = self.usage_lines(postscript);
        let mut scratch = Default::default();
        let path = self.path(url.as_bytes(), &mut scratch)?;
        // Of each kind of line, those with the longest matching path count.
        let stated = |key| {
            let (mut longest, mut stated) = (0, Preferences::default());
            for entry in entries.iter().filter(|entry| entry.key == key) {
                // A malformed line still claims its path, and states nothing for it.
                let preferences = match robots.value(entry) {
                    Some(Value::Usage { preferences, .. }) => preferences,
                    _ => Preferences::default(),
                };
                let first = robots.source().get(entry.value).split(u8::is_ascii_whitespace).next();
                let pattern = first.filter(|word| word.starts_with(b"/"));
                let mut copy = Vec::new();
                let written = Window::copy(pattern.unwrap_or(b"/"), &mut copy);
                let scope = RuleSet::new(dialect, 1, |set| set.add(false, written, 0));
                let rank = scope.scan(path, None).rank();
                if rank >= longest.max(1) {
                    stated = if rank == longest { stated.and(preferences) } else { preferences };
                    longest = rank;
                }
            }
            stated
        };
        let mut preferences = stated(Key::ContentSignal);
        // Its draft gives a blocked URL no `Content-Usage`.
        if entries.is_empty() || self.set.contenders(path).next().is_none_or(|rule| rule.priority.allows()) {
            preferences = preferences.and(stated(Key::ContentUsage));
        }
        let training = Agent::new(TRAINING_NAME);
        let training = robots.rules(&training);
        let consent = training.set.scan(training.path(url.as_bytes(), &mut scratch)?, None);
        let ai_train = (consent != Priority::NONE).then(|| consent.allows());
        let mut licenses = robots.licenses(&entries);
        if licenses.is_empty() {
            licenses = robots.licenses(outline.preamble());
            licenses.extend_from_slice(&robots.licenses(postscript));
        }
        Ok(Usage { preferences: preferences.and(Preferences { ai_train, ..Default::default() }), licenses })
    }

    /// The lines about usage that address the crawler. Among them `Content-Usage` is a rule, so it ends a run
    /// of names.
    fn usage_lines(&self, postscript: &[Entry]) -> Vec<Entry> {
        let (source, agent) = (self.robots().source(), self.agent());
        let outline = self.robots().outline(self.dialect());
        let selection = outline.select(source, agent);
        let name = selection.name.unwrap_or_default();
        let alias = if name == agent.name() { agent.alias() } else { "" };
        let end = postscript.first().map_or(u32::MAX, |entry| entry.line);
        let mut lines = Vec::new();
        for mention in selection.mentions {
            let group = &outline.entries[outline.range(mention.group)];
            let (mut addressed, mut ended, mut run) = (false, false, lines.len());
            for entry in group.iter().take_while(|entry| entry.line < end) {
                if entry.key == Key::UserAgent {
                    if std::mem::take(&mut ended) {
                        lines.truncate(if addressed { lines.len() } else { run });
                        (addressed, run) = (false, lines.len());
                    }
                    addressed |= outline.is_named(source, entry, [name.as_bytes(), alias.as_bytes()]);
                } else if matches!(entry.key, Key::ContentSignal | Key::ContentUsage | Key::License) {
                    ended |= entry.key == Key::ContentUsage;
                    lines.push(*entry);
                }
            }
            lines.truncate(if addressed { lines.len() } else { run });
        }
        lines
    }
}

impl Robots {
    fn licenses(&self, entries: &[Entry]) -> Vec<&str> {
        let urls = entries.iter().filter(|entry| entry.key == Key::License).filter_map(|entry| {
            match self.value(entry) {
                Some(Value::Url { url }) => Some(url),
                _ => None,
            }
        });
        urls.collect()
    }
}
