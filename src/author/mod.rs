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

mod account;
mod fix;
mod format;
mod minimize;

pub use account::Account;
pub use fix::{fix, fix_with_account};
pub use format::format;
pub use minimize::minimize;

use crate::Robots;
use crate::lint::{Edit, edited};

/// Applies the edits that `next` asks for until it asks for none. Each batch is in order.
fn settle(robots: &Robots, mut next: impl FnMut(&Robots) -> Vec<Edit>) -> Vec<u8> {
    /// Far more than any file needs. It only stops fixes that undo each other.
    const MAX_ROUNDS: usize = 500;
    let mut current = robots.clone();
    for _ in 0..MAX_ROUNDS {
        let edits = next(&current);
        let Some(result) = (!edits.is_empty()).then(|| edited(&current, &edits)).flatten() else { break };
        current = result;
    }
    robots.source().encode(current.source().bytes().to_vec())
}
