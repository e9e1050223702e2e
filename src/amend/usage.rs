//! States usage preferences for the whole site, in `Content-Signal` and `Content-Usage` lines.

use super::Consent;
use super::draft::Draft;
use super::place::{add_group, only_blocks};
use super::proof::everyone;
use crate::analysis::crawler_classes;
use crate::robots::{Entry, TRAINING_NAME};
use crate::syntax::{Key, Value, mask_nested, vocabulary};
use crate::{Agent, Dialect, Refusal, Robots};

const KEYS: [Key; 2] = [Key::ContentSignal, Key::ContentUsage];

pub fn restate(file: &Robots, usage: [Consent; 3]) -> Result<Robots, Refusal> {
    if usage == [Consent::Keep; 3] {
        return Ok(file.clone());
    }
    let mut file = rewrite_lines(file, usage)?;
    if usage.iter().any(|consent| matches!(consent, Consent::Set(_))) {
        if file.select(&Agent::new("*")).name.is_none() {
            file = add_group(&file, &["*".into()], b"Allow: /\n")?;
        }
        // The other dialects need more lines only where they split a group.
        for dialect in Dialect::ALL {
            file = add_lines(&file, dialect, usage)?;
        }
    }
    Ok(file)
}

/// For a well-formed line about the whole site, its value as the path, which may be empty, and the list.
fn site_wide<'a>(file: &'a Robots, entry: &Entry) -> Option<(&'a str, &'a str)> {
    let text = str::from_utf8(file.source().get(entry.value)).ok()?;
    match file.value(entry)? {
        Value::Usage { path: path @ (None | Some("/" | "/*")), .. } => {
            Some(text.split_at(path.map_or(0, str::len)))
        }
        _ => None,
    }
}

/// Whether a line states preferences for some paths only.
pub fn has_exceptions(file: &Robots) -> bool {
    let is_usage = |entry: &&Entry| matches!(file.value(entry), Some(Value::Usage { .. }));
    file.outline(Dialect::STANDARD)
        .entries()
        .iter()
        .filter(is_usage)
        .any(|entry| site_wide(file, entry).is_none())
}

fn rewrite_lines(file: &Robots, usage: [Consent; 3]) -> Result<Robots, Refusal> {
    let mut draft = Draft::new(file);
    let outline = file.outline(Dialect::STANDARD);
    for group in outline.groups().chain([outline.preamble()]) {
        let last_name = last_name(group);
        for entry in group {
            let Some((path, list)) = site_wide(file, entry) else { continue };
            let Some(list) = restated(entry.key, list.trim_ascii(), usage) else { continue };
            // Between two names, even an empty line of this kind ends the group for some crawlers.
            if list.is_empty() && entry.line > last_name {
                draft.remove(entry.line, entry.line);
            } else {
                draft.set_value(entry.line, [path, &list].join(" ").as_bytes().trim_ascii());
            }
        }
    }
    draft.finish()
}

fn last_name(group: &[Entry]) -> u32 {
    group.iter().rfind(|entry| entry.key == Key::UserAgent).map_or(0, |entry| entry.line)
}

/// A list of `name=value` after the change, with all else as it was written. `None` if nothing changes.
fn restated(key: Key, list: &str, usage: [Consent; 3]) -> Option<String> {
    let (names, yes, no) = vocabulary(key);
    let masked = mask_nested(list).unwrap_or_else(|| list.into());
    let (mut members, mut is_stated, mut is_changed, mut start) = (Vec::new(), [false; 3], false, 0);
    for length in masked.split(|&byte| byte == b',').map(<[u8]>::len) {
        let member = list[start..start + length].trim_ascii();
        start += length + 1;
        let name = member[..member.bytes().take_while(|byte| !b"=;".contains(byte)).count()].trim_ascii();
        let (pair, parameters) = member.split_at(member.bytes().take_while(|&byte| byte != b';').count());
        let which = names.iter().position(|known| known.eq_ignore_ascii_case(name));
        which.inspect(|&which| is_stated[which] = true);
        let new = match which.map_or(Consent::Keep, |which| usage[which]) {
            Consent::Keep => member.into(),
            Consent::Remove => String::new(),
            Consent::Set(given) => {
                let stated = Value::parse(key, pair.as_bytes());
                let new = format!("{name}={}", if given { yes } else { no });
                if stated == Value::parse(key, new.as_bytes()) { member.into() } else { new + parameters }
            }
        };
        is_changed |= new != member;
        members.extend((!new.is_empty()).then_some(new));
    }
    for which in (0..names.len()).filter(|&which| !is_stated[which]) {
        if let Consent::Set(given) = usage[which] {
            members.push(format!("{}={}", names[which], if given { yes } else { no }));
            is_changed = true;
        }
    }
    is_changed.then(|| members.join(if list.contains(',') && !list.contains(", ") { "," } else { ", " }))
}

/// A named group inherits nothing from `*`, so each crawler that may fetch something needs the lines in one of
/// its own groups.
fn add_lines(file: &Robots, dialect: Dialect, usage: [Consent; 3]) -> Result<Robots, Refusal> {
    let (mut draft, outline) = (Draft::new(file), file.outline(dialect));
    let mut agents = everyone([file, file]);
    agents.retain(|agent| agent.dialect() == dialect && agent.name() != TRAINING_NAME);
    let classes = crawler_classes([file, file], &agents);
    let is_closed: Vec<_> = outline.groups().map(|group| only_blocks(file, group)).collect();
    // New lines go below a group's names, or below the line of the other kind.
    let mut places: Vec<_> = outline.groups().map(last_name).collect();
    for key in KEYS {
        let line = format!("{}: {}\n", key.name(), restated(key, "", usage).unwrap_or_default());
        let mut is_stated = Vec::new();
        for (group, place) in outline.groups().zip(&mut places) {
            let mut below_names = group.iter().rev().take_while(|entry| entry.key != Key::UserAgent);
            let found = below_names.find(|entry| entry.key == key && site_wide(file, entry).is_some());
            is_stated.push(found.is_some());
            *place = found.map_or(*place, |entry| entry.line);
        }
        for class in &classes {
            let groups = || class.groups[0].iter().map(|mention| mention.group as usize);
            let is_star = agents[class.members[0]].name() == "*";
            if !groups().any(|group| is_stated[group])
                && let Some(group) = groups().find(|&group| is_star || !is_closed[group])
            {
                draft.add_after(places[group], line.as_bytes());
                is_stated[group] = true;
            }
        }
    }
    draft.finish()
}
