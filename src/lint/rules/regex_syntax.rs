//! Regular-expression syntax in a pattern. Only `*` and a final `$` are special (RFC 9309, 2.2.3), so the
//! rest must stand in the address as written.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /shop/.*/print
//! Disallow: /*\.pdf$
//! Disallow: /(en|de)/cart
//! Disallow: /page/[0-9]
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /index.*
//! Disallow: /app.*.map
//! Disallow: /*?size[]=
//! Disallow: /wiki/Mercury_(planet)
//! ```

use super::{Context, Full, Report};
use crate::lint::Safety;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (rule, value) in context.unusual_rules() {
        let Some((at, (len, advice, drops_first))) =
            (0..value.len()).find_map(|at| Some((at, construct(value, at)?)))
        else {
            continue;
        };
        if report.is_explained(rule.line) {
            continue;
        }
        report.add(
            rule.value.part(at..at + len),
            format!(
                "Rules are not regular expressions, so crawlers look for these very characters. {advice}."
            ),
        )?;
        if drops_first {
            report.fix(
                &format!("Remove the \"{}\"", char::from(value[at])),
                Safety::Unsafe,
                rule.value.part(at..at + 1),
                "",
            );
        }
    }
    Ok(())
}

/// The length of the construct at `at`, advice, and whether dropping its first byte mends it.
fn construct(value: &[u8], at: usize) -> Option<(usize, &'static str, bool)> {
    let (before, rest) = value.split_at(at);
    let closed_by =
        |close: u8| rest.iter().take(200).position(|&byte| byte == close).map(|end| &rest[..=end]);
    match rest {
        // After a file's name, `.*` is a fair way to say "with any extension". So is `/.*` for hidden files.
        [b'.', b'*', after @ ..]
            if (before.ends_with(b"/") && value != b"/.*")
                || matches!(before, [.., b'=' | b'?' | b'-' | b'_'])
                || matches!(after, [b'/' | b'\\', ..]) =>
        {
            (!before.ends_with(b"*")).then_some((2, "Write \"*\" for any text", true))
        }
        [b'\\', b'.' | b'?' | b'/' | b'-' | b'*' | b'+', ..] => Some((2, "Leave out the backslash", true)),
        [b'[', a, b'-', b, ..] if a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric() => {
            Some((closed_by(b']')?.len(), "Use \"*\", or write one rule for each character", false))
        }
        [b'(', ..] => closed_by(b')')
            .filter(|group| group.contains(&b'|'))
            .map(|group| (group.len(), "Write one rule for each choice", false)),
        _ => None,
    }
}
