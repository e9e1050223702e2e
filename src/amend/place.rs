//! Finds crawlers a group that blocks them, or one that lets them in.

use super::access::{groups_of, is_closed, star_rules};
use super::draft::Draft;
use super::targets::Names;
use crate::robots::Entry;
use crate::syntax::Key;
use crate::{Agent, Crawler, Dialect, Refusal, Robots};

/// Blocks `movers`, in the group that blocks the most of their kind, or else in a new one.
pub fn close(file: &Robots, movers: &[Agent], targets: &[Agent]) -> Result<Robots, Refusal> {
    let (mut draft, names) = (Draft::new(file), distinct_names(movers));
    match block_list(&draft, targets).filter(|_| !names.iter().any(|name| name == "*")) {
        Some(line) => {
            names.iter().for_each(|name| draft.add_name(line, name));
            draft.finish()
        }
        None => add_group(file, &names, b"Disallow: /\n"),
    }
}

/// Names `movers` in the groups of `*` or, if those block all, in a new group that allows all.
pub fn open(file: &Robots, movers: &[Agent]) -> Result<Robots, Refusal> {
    let (mut draft, mut outsiders) = (Draft::new(file), Vec::new());
    for dialect in Dialect::ALL {
        let (groups, entries) = (groups_of(file, dialect, "*"), &file.outline(dialect).entries);
        let is_usable = !groups.is_empty() && !is_closed(file, &star_rules(file, dialect));
        for agent in movers.iter().filter(|agent| agent.dialect() == dialect) {
            if is_usable {
                groups
                    .iter()
                    .for_each(|star| draft.add_name(entries[star.entry as usize].line, agent.name()));
            } else {
                outsiders.push(agent.clone());
            }
        }
    }
    // A named group inherits nothing, so it repeats what else was asked of every crawler.
    let mut body = Vec::new();
    for star in groups_of(file, Dialect::STANDARD, "*") {
        for entry in file.outline(Dialect::STANDARD).body(star.group) {
            if matches!(entry.key, Key::CrawlDelay | Key::ContentSignal | Key::ContentUsage) {
                body.extend_from_slice(file.source().get(entry.span()));
                body.push(b'\n');
            }
        }
    }
    body.extend_from_slice(b"Allow: /\n");
    add_group(&draft.finish()?, &distinct_names(&outsiders), &body)
}

fn distinct_names(agents: &[Agent]) -> Vec<String> {
    let mut seen = Names::default();
    agents.iter().map(Agent::name).filter(|name| seen.add(name)).map(String::from).collect()
}

/// Whether a group has rules, and each blocks everything.
pub fn only_blocks(file: &Robots, group: &[Entry]) -> bool {
    let mut rules = group.iter().filter(|entry| entry.key.is_rule()).peekable();
    rules.peek().is_some() && rules.all(|rule| blocks_all(file, rule))
}

pub fn blocks_all(file: &Robots, rule: &Entry) -> bool {
    rule.key == Key::Disallow && matches!(file.source().get(rule.value), b"/" | b"/*")
}

/// The last `User-agent` line of the group that `targets` would be looked for in.
fn block_list(draft: &Draft, targets: &[Agent]) -> Option<u32> {
    // The AI purposes are one kind, and so are the crawlers that are not known.
    let kind = |name: &[u8]| Crawler::named(name).and_then(|known| known.purpose.name().split('-').next());
    let mut kinds = Vec::new();
    for kind in targets.iter().map(|agent| kind(agent.name().as_bytes())) {
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    }
    let (source, mut best) = (draft.file.source(), (1, None));
    for group in draft.file.outline(Dialect::STANDARD).groups().filter(|group| only_blocks(draft.file, group))
    {
        let names = || group.iter().filter(|entry| entry.key == Key::UserAgent);
        let values = || names().map(|entry| source.get(entry.value));
        let last = names().next_back()?.line;
        let is_plain = group.iter().all(|entry| draft.is_exact(entry.line))
            && !values().any(|value| value.starts_with(b"*"));
        let kin = values().filter(|value| kinds.contains(&kind(value))).count();
        // A comment on a lone name is about that crawler.
        let is_personal =
            kin == 1 && (draft.is_comment(group[0].line - 1) || !draft.comment(last).is_empty());
        if is_plain && !is_personal && kin >= best.0 {
            best = (kin, Some(last));
        }
    }
    best.1
}

/// Adds a group, unless there are no `names`. The lines of `body` end in line feeds.
pub fn add_group(file: &Robots, names: &[String], body: &[u8]) -> Result<Robots, Refusal> {
    if names.is_empty() {
        return Ok(file.clone());
    }
    let mut draft = Draft::new(file);
    let after = draft.skip_blanks(end_of_groups(&draft));
    let gap = |wanted: bool| if wanted { &b"\n"[..] } else { b"" };
    draft.add_after(after, gap(after > 0));
    names.iter().for_each(|name| draft.add_after(after, format!("User-agent: {name}\n").as_bytes()));
    draft.add_after(after, body);
    draft.add_after(after, gap(after == 0 && draft.skip_blanks(draft.last()) > 0));
    draft.finish()
}

/// The line after which a new group can go.
fn end_of_groups(draft: &Draft) -> u32 {
    let above_comments = |line: u32| (1..line).rfind(|&above| !draft.is_comment(above)).unwrap_or(0);
    let outline = draft.file.outline(Dialect::STANDARD);
    let Some(last_group) = outline.groups().last() else { return draft.last() };
    // Names that end the file would become part of a group below them.
    if !last_group.iter().any(|entry| entry.key.is_rule()) {
        return above_comments(last_group[0].line);
    }
    // Sitemaps stay last, unless a comment below them closes a generated part. A `License` must stay last.
    let postscript = outline.postscript(draft.file.source());
    let stays_last = postscript.last().is_some_and(|entry| entry.line == draft.skip_blanks(draft.last()))
        || postscript.iter().any(|entry| entry.key == Key::License);
    if stays_last { above_comments(postscript[0].line) } else { draft.last() }
}
