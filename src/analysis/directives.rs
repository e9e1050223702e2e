//! What a change to a file does apart from verdicts: sitemaps, delays, usage preferences and the like.

use foldhash::HashMap;

use super::cast::{Cast, Role};
use super::classes::Class;
use super::statements::{Stated, Statement, added_and_removed};
use crate::robots::Entry;
use crate::syntax::Key;
use crate::{Dialect, Robots, Rules};

/// Past this many directives looked at, the files' lines are compared without asking whom they are for.
const MAX_WORK: usize = 30_000_000;
/// How many `Allow` lines are tried for a path that `Content-Usage` speaks of, since a blocked one has none.
const MAX_OPEN_PATHS: usize = 8;

/// A change in something that is not a rule.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DirectiveChange {
    /// The directive's name in lower case. For a usage preference: `search`, `ai-input` or `ai-train`.
    pub directive: String,
    /// Whom it concerns, named as in [`CrawlerDiff`](super::CrawlerDiff). Empty if it is about the whole file.
    pub agents: Vec<String>,
    /// For a usage preference, an example of the paths concerned.
    pub path: Option<String>,
    /// What the old file stated, if anything.
    pub before: Option<Stated>,
    /// What the new file states, if anything.
    pub after: Option<Stated>,
}

impl DirectiveChange {
    pub(super) fn new(directive: &str, [before, after]: [Option<Stated>; 2]) -> Self {
        Self { directive: directive.into(), agents: Vec::new(), path: None, before, after }
    }

    /// The same for two crawlers that see the same change.
    fn identity(&self) -> Vec<u8> {
        let mut bytes = [&self.directive, self.path.as_deref().unwrap_or("")].join("\n").into_bytes();
        for stated in [&self.before, &self.after] {
            bytes.push(b'\n');
            bytes.extend(stated.iter().flat_map(Stated::bytes));
        }
        bytes
    }
}

fn is_usage(key: Key) -> bool {
    matches!(key, Key::ContentSignal | Key::ContentUsage | Key::License)
}

fn is_schedule(key: Key) -> bool {
    matches!(key, Key::RequestRate | Key::VisitTime)
}

fn is_per_crawler(key: Key) -> bool {
    key == Key::CrawlDelay || is_schedule(key) || is_usage(key)
}

fn entries(file: &Robots) -> &[Entry] {
    file.outline(Dialect::STANDARD).entries()
}

pub fn directive_changes(
    files: [&Robots; 2],
    cast: &Cast,
    classes: &[Class<usize, 2>],
) -> Vec<DirectiveChange> {
    let has = |wanted: fn(Key) -> bool| files.into_iter().flat_map(entries).any(|entry| wanted(entry.key));
    let paths =
        if has(is_usage) { usage_paths(files, has(|key| key == Key::ContentUsage)) } else { Vec::new() };
    let lines = entries(files[0]).len() + entries(files[1]).len();
    let crawlers: usize = classes.iter().map(|class| class.members.len()).sum();
    let by_crawler = crawlers.saturating_mul(lines).saturating_mul(1 + paths.len()) <= MAX_WORK;
    let is_for_file =
        |key: Key| !(key.is_rule() || key == Key::UserAgent || (by_crawler && is_per_crawler(key)));
    let mut changes = added_and_removed(files.map(|file| Statement::all(file, entries(file), &is_for_file)));
    if by_crawler && has(is_per_crawler) {
        changes.extend(crawlers_changes(files, cast, classes, &paths, has(is_schedule)));
    }
    changes
}

/// The home page, and a path for each line that may make the preferences differ from those for it.
fn usage_paths(files: [&Robots; 2], with_open_paths: bool) -> Vec<String> {
    let mut paths = vec![String::from("/")];
    for file in files {
        let scoped = entries(file).iter().filter(|entry| is_usage(entry.key));
        let open = entries(file).iter().filter(|entry| with_open_paths && entry.key == Key::Allow);
        for entry in scoped.chain(open.take(MAX_OPEN_PATHS)) {
            let value = file.source().text(entry.value);
            if let Some(pattern) = value.split_ascii_whitespace().next().filter(|word| word.starts_with('/'))
            {
                let example = pattern.strip_suffix('$').unwrap_or(pattern).chars();
                paths.push(example.map(|letter| if letter == '*' { 'x' } else { letter }).collect());
            }
        }
    }
    // `Content-Signal: /$` would hide what is stated for every other page.
    paths.extend((paths.len() > 1).then(|| "/x".into()));
    paths
}

fn crawlers_changes(
    files: [&Robots; 2],
    cast: &Cast,
    classes: &[Class<usize, 2>],
    paths: &[String],
    has_schedule: bool,
) -> Vec<DirectiveChange> {
    let mut places: HashMap<Vec<u8>, usize> = HashMap::default();
    let mut found: Vec<(DirectiveChange, Vec<usize>)> = Vec::new();
    for class in classes {
        let sets = (!paths.is_empty()).then(|| class.compile(files).map(std::sync::Arc::new));
        let schedule = if has_schedule { schedule_changes(files, class) } else { Vec::new() };
        for &member in &class.members {
            let (agent, mut changes) = (&cast.agents[member], schedule.clone());
            let delays = files.map(|file| file.crawl_delay_seconds(agent).map(Stated::Seconds));
            changes.extend((delays[0] != delays[1]).then(|| DirectiveChange::new("crawl-delay", delays)));
            if let Some(sets) = &sets {
                let rules = [0, 1].map(|at| Rules::new(files[at], agent, sets[at].clone()));
                usage_changes(&rules, paths, &mut changes);
            }
            if changes.is_empty() || cast.role(member) == Role::Accidental {
                continue;
            }
            for change in changes {
                let place = *places.entry(change.identity()).or_insert(found.len());
                match found.get_mut(place) {
                    Some((_, members)) => members.push(member),
                    None => found.push((change, vec![member])),
                }
            }
        }
    }
    let named = found
        .into_iter()
        .map(|(change, members)| DirectiveChange { agents: cast.names(&members, members[0] > 0), ..change });
    named.collect()
}

fn schedule_changes(files: [&Robots; 2], class: &Class<usize, 2>) -> Vec<DirectiveChange> {
    added_and_removed([0, 1].map(|at| {
        let bodies =
            class.groups[at].iter().map(|mention| files[at].outline(class.dialect).body(mention.group));
        bodies.flat_map(|body| Statement::all(files[at], body, &is_schedule)).collect()
    }))
}

/// Each way in which a preference changes is given once, with the first of `paths` that shows it.
fn usage_changes(rules: &[Rules; 2], paths: &[String], changes: &mut Vec<DirectiveChange>) {
    let mut seen = Vec::new();
    for (at, path) in paths.iter().enumerate() {
        let (Ok(old), Ok(new)) = (rules[0].usage(path), rules[1].usage(path)) else { continue };
        if at == 0 {
            let licenses =
                [&old, &new].map(|usage| usage.licenses.iter().map(|url| Statement::license(url)).collect());
            changes.extend(added_and_removed(licenses));
        }
        let (old, new) = (old.preferences, new.preferences);
        for (name, consents) in [
            ("search", [old.search, new.search]),
            ("ai-input", [old.ai_input, new.ai_input]),
            ("ai-train", [old.ai_train, new.ai_train]),
        ] {
            if consents[0] != consents[1] && !seen.contains(&(name, consents)) {
                seen.push((name, consents));
                let change = DirectiveChange::new(name, consents.map(|consent| consent.map(Stated::Consent)));
                changes.push(DirectiveChange { path: Some(path.clone()), ..change });
            }
        }
    }
}
