//! A rule that is proved to change no verdict, for any crawler in any dialect, wildcards included. A group's
//! only rule is never reported, because it keeps the group apart from the next.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /*.pdf
//! Disallow: /docs/*/guide.pdf$
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /docs/
//! Allow: /docs/public/
//! Disallow: /docs/public/*.pdf
//! ```

use super::{Context, Full, Report};
use crate::analysis::Sweep;
use crate::lint::Safety;
use crate::syntax::Key;
use crate::wording::quote;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let mut sweep = Sweep::new(context.robots, &context.lines);
    let mut repeats = vec![false; context.lines.len() + 1];
    context
        .twins()
        .iter()
        .for_each(|twins| repeats[twins.lines[1] as usize] |= twins.alike && twins.later_can_go);
    // Where rules only block, having more of them cannot bring a dead one to life.
    let can_allow = context
        .lines
        .iter()
        .filter_map(|line| line.directive)
        .any(|rule| rule.key == Key::Allow || rule.value.is_empty());
    let (mut gone, mut any_gone) = (repeats.clone(), false);
    for rule in context
        .outline()
        .entries()
        .iter()
        .rev()
        .filter(|entry| entry.key.is_rule() && !entry.value.is_empty())
    {
        if repeats[rule.line as usize]
            || report.is_explained(rule.line)
            || context.outline().group_of_rule(rule.line).is_none()
        {
            continue;
        }
        // Its fix must be safe alone, and also after those of all the findings so far.
        let Some(cover) = sweep.replacement(rule.line, &gone) else { continue };
        if any_gone && can_allow && sweep.replacement(rule.line, &repeats).is_none() {
            continue;
        }
        let message = match cover {
            0 if rule.key == Key::Allow => {
                "This rule changes nothing, because no other rule that it can beat blocks these paths.".into()
            }
            0 => "This rule changes nothing, because no address that a crawler can fetch matches it.".into(),
            _ => format!(
                "This rule changes nothing, because line {cover} ({}) already decides these paths.",
                quote(context.get(context.line(cover).content))
            ),
        };
        let safe = report
            .add(rule.span(), message)?
            .fix("Remove this line", Safety::Safe, crate::lint::removal(context.line(rule.line)), "")
            .is_safe();
        gone[rule.line as usize] = safe;
        any_gone |= safe;
    }
    Ok(())
}
