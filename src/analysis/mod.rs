//! Questions about many URLs at once, or about every possible one.

mod audience;
mod dead;
mod diff;
mod ids;
mod overlaps;
mod paths;
mod prover;
mod url_list;

pub(crate) use audience::{Audience, audiences};
pub(crate) use dead::Sweep;
pub use diff::{Change, CrawlerDiff, Diff, diff};
pub(crate) use ids::Ids;
pub(crate) use paths::Paths;
pub(crate) use prover::{Proof, Prover, Side};
pub use url_list::UrlList;

use crate::bytes::Window;

/// The crate's one sort by text, so that its code is there once.
#[inline(never)]
fn sort_by_text(items: &mut [(Window, u32)]) {
    items.sort_unstable_by(|a, b| a.0.compare(b.0));
}
