//! A rule set as one flat ASCII text, which its owner can keep anywhere and which is matched where it lies.
//!
//! Each rule is a line: a digit for its kind, and its pattern. The strongest come first, so the first that
//! matches decides.

use super::{Pattern, RuleSet};
use crate::bytes::{Finder, Window};

const ALLOWS: u8 = 1;
const ANCHORED: u8 = 2;

impl RuleSet {
    /// Appends the packed rules to `out`.
    pub fn pack(&self, out: &mut Vec<u8>) {
        let mut order = std::collections::BinaryHeap::new();
        self.rules.iter().for_each(|rule| order.push(rule.priority));
        while let Some(priority) = order.pop() {
            let pattern = self.pattern(self.rule(priority.rule() as u32));
            out.push(b'0' | (u8::from(priority.allows()) * ALLOWS) | (u8::from(pattern.anchored) * ANCHORED));
            out.extend_from_slice(pattern.text.bytes());
            out.push(b'\n');
        }
    }
}

/// Whether packed rules allow a normalised path that is not exempt.
pub fn packed_allows(mut rules: Window, path: Window) -> bool {
    let mut finder = Finder::new(path);
    while let Some(kind) = rules.get(0) {
        let end = rules.position_of(1, b'\n');
        let text = rules.slice(1..end);
        // A path may hold a star too, so the text that they share can run past the head.
        let shared = path.shared(0, text);
        let head = text.slice(0..text.len().min(shared + 1)).position_of(0, b'*');
        let pattern = Pattern { text, head, anchored: kind & ANCHORED != 0 };
        if head <= shared && (pattern.is_prefix() || pattern.tail_matches(&mut finder)) {
            return kind & ALLOWS != 0;
        }
        rules = rules.from(end + 1);
    }
    true
}
