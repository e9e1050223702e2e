//! `**`, or a `*` at the end of a pattern. It matches nothing more, but it does add to the rule's length, and
//! so to its rank (RFC 9309, 2.2.2). Removing it is safe only where no opposite rule can compete.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /cart*
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /cart*/print
//! ```

use super::{Context, Full, Report};
use crate::crawler::is_index_page;
use crate::lint::Safety;
use crate::matcher::normalize::PLAIN;
use crate::robots::Entry;

/// With more opposite rules than this, one is assumed to compete.
const MAX_RIVALS: usize = 100;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let mut rivals = [None, None];
    for (rule, value) in context.unusual_rules() {
        let stars = |end: usize| value[..end].iter().rev().take_while(|&&byte| byte == b'*').count();
        let end = value.len() - usize::from(value.ends_with(b"*$"));
        let spare = match stars(end) {
            0 => {
                value.array_windows().rposition(|pair| pair == b"**").map(|at| at + 3 - stars(at + 2)..at + 2)
            }
            all if all == end => (all > 1).then_some(1..value.len()),
            trailing => Some(end - trailing..value.len()),
        };
        let Some(spare) = spare.map(|range| rule.value.part(range)) else { continue };
        let message = "This \"*\" matches nothing more: a rule already covers every path that starts with it, and one \"*\" takes any text. It only makes the rule outrank shorter ones.";
        report.add(spare, message.into())?;
        let rivals: &Vec<_> =
            rivals[usize::from(rule.key == crate::syntax::Key::Allow)].get_or_insert_with(|| {
                let directives = context.lines.iter().filter_map(|line| line.directive);
                let opposite = directives
                    .filter(|other| other.key.is_rule() && other.key != rule.key && !other.value.is_empty());
                opposite.take(MAX_RIVALS + 1).map(|other| sure_start(context.get(other.value))).collect()
            });
        let safe = rivals.len() <= MAX_RIVALS && !competes(context, rule, rivals);
        // At the end of the rule, a `$` would become an anchor, and a space would be trimmed.
        let before = context.source.bytes()[spare.start as usize - 1];
        report.fix("Remove it", Safety::safe_if(safe && before != b'$' && before > b' '), spare, "");
    }
    Ok(())
}

/// Text that, in every dialect, starts each path that the pattern affects.
fn sure_start(pattern: &[u8]) -> &[u8] {
    let plain = &pattern[..pattern.iter().take_while(|&&byte| PLAIN.contains(byte)).count()];
    // A dialect may also open the folder of an index page.
    let is_index = pattern.split(|&byte| byte == b'/').any(is_index_page);
    &plain[..if is_index { plain.iter().rposition(|&byte| byte == b'/').unwrap_or(0) } else { plain.len() }]
}

fn competes(context: &Context, rule: &Entry, rivals: &[&[u8]]) -> bool {
    let own = sure_start(context.get(rule.value));
    rivals.iter().any(|rival| rival.starts_with(own) || own.starts_with(rival))
}
