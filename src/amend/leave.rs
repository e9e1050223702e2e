//! Takes crawlers out of their own groups, and leaves the other names there as they were.

use super::draft::Draft;
use super::place::{blocks_all, only_blocks};
use super::targets::Names;
use crate::robots::Entry;
use crate::syntax::Key;
use crate::{Agent, Crawler, Dialect, Refusal, Robots};

/// Takes the place of a name without which some crawlers would give the lines below to the names above.
pub const PLACEHOLDER: &str = "no-crawler";

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// A group that only these crawlers use is closed where it stands.
    Block,
    /// Such a group is removed.
    FallBack,
}

pub fn leave_groups(file: &Robots, movers: &[Agent], aim: Aim) -> Result<Robots, Refusal> {
    let mut draft = Draft::new(file);
    let mut leaving = own_lines(&draft, movers, aim);
    let outline = file.outline(Dialect::STANDARD);
    let postscript = outline.postscript(file.source()).first().map_or(u32::MAX, |entry| entry.line);
    let mut groups = outline.groups().peekable();
    while let Some(group) = groups.next() {
        let group = &group[..group.partition_point(|entry| entry.line < postscript)];
        let stays = |entry: &Entry| entry.key == Key::UserAgent && !leaving[entry.line as usize];
        let is_shared = group.iter().any(stays);
        if !is_shared && aim == Aim::Block && group.iter().any(|entry| entry.key.is_rule()) {
            close(&mut draft, group);
            group.iter().for_each(|entry| leaving[entry.line as usize] = false);
        } else {
            // A crawler that skips a misspelt `User-agent` line takes the rules below it for this group's.
            let runs_on = groups.peek().is_some_and(|next| !draft.is_exact(next[0].line));
            vacate(&mut draft, group, is_shared || runs_on, &mut leaving);
        }
    }
    for (line, _) in (0..).zip(leaving).filter(|(_, is_left_over)| *is_left_over) {
        let why =
            if draft.comment(line).is_empty() { " # keeps this group as it was for the others" } else { "" };
        draft.set_value(line, [PLACEHOLDER, why].concat().as_bytes());
    }
    draft.finish()
}

/// For each line, whether it names one of `movers` and has to go.
fn own_lines(draft: &Draft, movers: &[Agent], aim: Aim) -> Vec<bool> {
    let (file, mut lines) = (draft.file, vec![false; draft.last() as usize + 1]);
    for dialect in Dialect::ALL {
        let mut names = Names::default();
        for agent in movers.iter().filter(|agent| agent.dialect() == dialect) {
            names.add(agent.name());
            names.add(agent.alias());
        }
        if names.is_empty() {
            continue;
        }
        let is_mover = |name: &[u8]| !name.is_empty() && names.has(name);
        for group in file.outline(dialect).groups() {
            if aim == Aim::Block && only_blocks(file, group) {
                continue;
            }
            // Without an exception in the way, another group can block the crawler.
            let may_stay = aim == Aim::Block && group.iter().all(|entry| entry.key != Key::Allow);
            for entry in group.iter().filter(|entry| entry.key == Key::UserAgent) {
                let value = file.source().get(entry.value);
                // `Sogou web spider` answers to `Sogou`, but was written for another crawler.
                let is_for_another = || match Dialect::STANDARD.names(value)[1] {
                    [] => false,
                    text => {
                        let known = Crawler::identify(&String::from_utf8_lossy(text));
                        !is_mover(text) && !known.is_some_and(|known| names.has(known.name))
                    }
                };
                lines[entry.line as usize] |=
                    dialect.names(value).into_iter().any(is_mover) && !(may_stay && is_for_another());
            }
        }
    }
    lines
}

/// Replaces a group's rules by one that blocks everything.
fn close(draft: &mut Draft, group: &[Entry]) {
    let rules = || group.iter().filter(|entry| entry.key.is_rule());
    let kept = rules().find(|rule| draft.is_exact(rule.line) && blocks_all(draft.file, rule));
    if let (None, Some(first)) = (kept, rules().next()) {
        draft.add_after(first.line - 1, b"Disallow: /\n");
    }
    rules().filter(|&rule| Some(rule) != kept).for_each(|rule| draft.remove(rule.line, rule.line));
}

/// Removes the `leaving` names of a group, with the lines that were theirs alone. A name that cannot go stays
/// in `leaving`.
///
/// Some dialects start a new group wherever names do not follow each other directly, so each such paragraph is
/// taken on its own.
fn vacate(draft: &mut Draft, group: &[Entry], is_shared: bool, leaving: &mut [bool]) {
    let is_name = |entry: &Entry| entry.key == Key::UserAgent;
    // Whether names above stay, and whether a `Crawl-delay` would be the first for one of them.
    let (mut has_names, mut lacks_delay) = (false, false);
    for paragraph in group.chunk_by(|a, b| !is_name(b) || (is_name(a) && a.line + 1 == b.line)) {
        let (names, rest) = paragraph.split_at(paragraph.partition_point(is_name));
        let body = || rest.iter().filter(|entry| !entry.key.is_global() && entry.key != Key::Unknown);
        let is_emptied = names.iter().all(|name| leaving[name.line as usize]);
        let is_needed = is_shared && body().any(|entry| entry.key != Key::CrawlDelay || lacks_delay);
        let first = names[0].line;
        for name in &names[usize::from(is_emptied && is_needed)..] {
            // A comment between two names would end the group for some.
            if std::mem::take(&mut leaving[name.line as usize]) {
                draft.remove(name.line, first - 1);
            }
        }
        if is_emptied && !is_needed {
            body().for_each(|entry| draft.remove(entry.line, entry.line));
            let last = body().next_back().unwrap_or(&names[names.len() - 1]).line;
            // Below names that stay, the gap may be what ends their group.
            if !has_names || draft.is_blank(last + 1) {
                remove_gap(draft, first, last);
            }
        } else {
            has_names = true;
            lacks_delay = body().all(|entry| entry.key != Key::CrawlDelay);
        }
    }
}

/// Removes the blank line that set some removed lines apart.
fn remove_gap(draft: &mut Draft, first: u32, last: u32) {
    if (first..=last).any(|line| draft.is_comment(line)) {
        return;
    }
    if draft.is_blank(first - 1) && !draft.is_name(last + 1) {
        draft.remove(first - 1, 0);
    } else if first == 1 && draft.is_blank(last + 1) {
        draft.remove(last + 1, 0);
    }
}
