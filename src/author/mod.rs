//! Rewrites a file. Comments, and lines that are not understood, stay.
//!
//! ```
//! use robotlens::Robots;
//! use robotlens::author::{format, minimize};
//!
//! let robots = Robots::parse("user-agent:*\ndisallow:/a\ndisallow:/a/b")?;
//! assert_eq!(format(&robots), b"User-agent: *\nDisallow: /a\nDisallow: /a/b\n");
//! assert_eq!(minimize(&robots), b"user-agent:*\ndisallow:/a\n");
//! # Ok::<(), robotlens::syntax::TooLarge>(())
//! ```

mod fix;
mod format;
mod minimize;

pub use fix::fix;
pub use format::format;
pub use minimize::minimize;

use crate::Robots;
use crate::lint::Edit;

/// Applies the edits that `next` asks for until it asks for none. Each batch is in order.
fn settle(robots: &Robots, next: impl Fn(&Robots) -> Vec<Edit>) -> Vec<u8> {
    /// Far more than any file needs. It only stops fixes that undo each other.
    const MAX_ROUNDS: usize = 500;
    let mut edited = None;
    for _ in 0..MAX_ROUNDS {
        let current = edited.as_ref().unwrap_or(robots);
        let (old, edits) = (current.source().bytes(), next(current));
        let (mut new, mut kept) = (Vec::with_capacity(old.len()), 0);
        for edit in &edits {
            new.extend_from_slice(&old[kept..edit.span.start as usize]);
            new.extend_from_slice(edit.insert.as_bytes());
            kept = edit.span.end as usize;
        }
        new.extend_from_slice(&old[kept..]);
        match Robots::parse_for(&robots.source().encode(new), robots.site().clone()) {
            Ok(result) if !edits.is_empty() => edited = Some(result),
            _ => break,
        }
    }
    robots.source().encode(edited.as_ref().unwrap_or(robots).source().bytes().to_vec())
}
