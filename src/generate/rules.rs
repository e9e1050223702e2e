//! The lines of one group, ranked so that exceptions win in every dialect.

use super::glob::{add, globs, intersection, pattern};
use super::values::listed;
use super::{Access, Part};
use crate::Refusal;

const TANGLED: &str = "overlaps an exception that cannot be made to outrank it. Use fewer wildcards";

/// One value of the policy.
struct Item<'a> {
    field: String,
    value: &'a str,
    globs: Vec<String>,
    inherited: bool,
}

/// The blocks and exceptions that apply to one group.
#[derive(Default)]
pub struct Rules<'a> {
    blocks: Vec<Item<'a>>,
    exceptions: Vec<Item<'a>>,
    delay: Option<&'a str>,
}

/// How much of a glob counts towards its rank where wildcards do not.
fn literal_length(glob: &str) -> usize {
    glob.bytes().filter(|&byte| byte != b'*').count()
}

impl<'a> Rules<'a> {
    /// `place` is what messages put before a field's name. A group's exception may lift an `inherited` block.
    pub fn add(&mut self, access: &Access<'a>, place: &str, inherited: bool) -> Result<(), Refusal> {
        if access.block_everything {
            self.exceptions.clear();
            self.blocks.clear();
            let field = format!("{place}block_everything");
            self.blocks.push(Item { field, value: "true", globs: vec!["/*".into()], inherited });
        }
        let lists: [(&[(Part, &str)], _, _); 2] =
            [(&access.block, "block.", &mut self.blocks), (&access.allow, "allow.", &mut self.exceptions)];
        for (values, name, items) in lists {
            for &(part, line) in values {
                for value in listed(part, line) {
                    let field = format!("{place}{name}{}", part.field());
                    let globs = globs(part, value).map_err(|why| Refusal::of(&field, value, why))?;
                    items.push(Item { field, value, globs, inherited });
                }
            }
        }
        if let Some(delay) = access.crawl_delay {
            let is_digits = |part: &[u8]| !part.is_empty() && part.iter().all(u8::is_ascii_digit);
            if !delay.as_bytes().splitn(2, |&byte| byte == b'.').all(is_digits) {
                let why = "is not a delay. Write seconds, such as 5 or 0.5";
                return Err(Refusal::of(&format!("{place}crawl_delay"), delay, why));
            }
            self.delay = Some(delay);
        }
        Ok(())
    }

    /// There is always a rule, so the group is never fused with the next. `says_open` spells out that the
    /// rest of the site is open, for a file whose `*` group is closed.
    pub fn lines(&self, says_open: bool) -> Result<String, Refusal> {
        let (mut blocked, mut allowed) = (Vec::new(), Vec::new());
        for glob in self.exceptions.iter().flat_map(|exception| &exception.globs) {
            add(&mut allowed, pattern(glob));
        }
        // Where wildcards do not rank, `Allow: /` would tie with a block of `/` or `/$`.
        let mut blocks_root = false;
        for block in &self.blocks {
            let refuse = |why| Refusal::of(&block.field, block.value, why);
            let mut stands = block.inherited;
            for glob in &block.globs {
                if self.outrank(glob, &mut allowed).ok_or_else(|| refuse(TANGLED))? {
                    add(&mut blocked, pattern(glob));
                    blocks_root |= literal_length(glob) == 1;
                    stands = true;
                }
            }
            if !stands {
                return Err(refuse("blocks nothing, as an exception covers it all. Narrow the exception"));
            }
        }
        if blocked.is_empty() || (says_open && allowed.is_empty() && !blocks_root) {
            allowed = vec!["/".into()];
        }
        let mut lines = String::new();
        // Exceptions come first, for crawlers that take the first match.
        for (key, patterns) in [("Allow", &allowed), ("Disallow", &blocked)] {
            patterns.iter().for_each(|pattern| super::line(&mut lines, key, pattern));
        }
        if let Some(delay) = self.delay {
            super::line(&mut lines, "Crawl-delay", delay);
        }
        Ok(lines)
    }

    /// Allows, by longer patterns, the overlap of `block` with each exception that would lose to it.
    /// Answers whether anything is left of the block, or `None` if an exception cannot win.
    fn outrank(&self, block: &String, allowed: &mut Vec<String>) -> Option<bool> {
        let (rank, before) = (pattern(block).len(), allowed.len());
        for exception in self.exceptions.iter().flat_map(|exception| &exception.globs) {
            let overlaps = intersection(exception, block)?;
            if overlaps.contains(block) {
                allowed.truncate(before);
                return Some(false);
            }
            for overlap in overlaps {
                if pattern(exception).len() >= rank && literal_length(exception) >= literal_length(block) {
                    break;
                }
                let mut longer = pattern(&overlap);
                // A star beside another adds rank and nothing else.
                while longer.len() < rank {
                    longer.insert(overlap.bytes().rposition(|byte| byte == b'*')?, '*');
                }
                add(allowed, longer);
            }
            if allowed.len() > 4 * super::MAX_VALUES {
                return None;
            }
        }
        Some(true)
    }
}
