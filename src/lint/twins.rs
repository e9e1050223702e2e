//! Finds rules with the same pattern, for one crawler.

use foldhash::HashMap;

use super::Context;
use crate::Dialect;
use crate::syntax::Key;

#[derive(Clone, Copy, Debug)]
pub struct Twins {
    /// The earlier rule's line, and the later one's.
    pub lines: [u32; 2],
    /// Whether both allow, or both block.
    pub alike: bool,
    /// Whether the later adds nothing for any crawler, if they are alike.
    pub later_can_go: bool,
}

/// Compares patterns as written, because a dialect may tell apart spellings that the others equate.
pub(super) fn find(context: &Context) -> Vec<Twins> {
    let (mut found, mut reported) = (Vec::new(), vec![[false; 2]; context.lines.len() + 1]);
    let merged = context.merges().fitting.iter().map(|(audience, _)| &audience.groups[..]);
    for groups in merged.chain(context.merges().apart.chunks(1)) {
        let size = context.outline().size(groups);
        if size < 2 {
            continue;
        }
        // For each pattern, the line of its first Disallow and of its first Allow.
        let mut firsts = HashMap::with_capacity_and_hasher(size, Default::default());
        for rule in context.entries_of(groups).filter(|entry| entry.key.is_rule() && !entry.value.is_empty())
        {
            let first = firsts.entry(context.get(rule.value)).or_insert([0, 0]);
            let effect = usize::from(rule.key == Key::Allow);
            let alike = first[effect] != 0;
            let earlier = first[if alike { effect } else { 1 - effect }];
            if !alike {
                first[effect] = rule.line;
            }
            if earlier != 0 && !std::mem::replace(&mut reported[rule.line as usize][usize::from(alike)], true)
            {
                let lines = [earlier, rule.line];
                found.push(Twins { lines, alike, later_can_go: is_plain_repeat(context, lines) });
            }
        }
    }
    found
}

/// Whether every crawler that obeys the later line also obeys the earlier one, and reads it alike.
fn is_plain_repeat(context: &Context, [first, again]: [u32; 2]) -> bool {
    let line = context.line(first);
    let sound = line.directive.is_some_and(|rule| rule.is_exact());
    let whole = [first, again]
        .iter()
        .all(|&line| context.line(line).text.range().len() <= Dialect::tightest(|cuts| cuts.line).0);
    let agents = |line: u32| context.agent_lines.partition_point(|&agent| agent < line);
    sound && whole && agents(first) == agents(again)
}
