//! Questions about many URLs at once, or about every possible one.

mod cast;
mod classes;
mod contest;
mod dead;
mod diff;
mod directives;
mod overlaps;
mod paths;
mod prover;
mod scans;
mod side;
mod statements;
mod url_list;

pub(crate) use cast::{are_kin, meant_crawlers, written_names};
pub(crate) use classes::{Audience, audiences, crawler_classes};
pub(crate) use dead::Sweep;
pub use diff::{Change, CrawlerDiff, Diff, diff};
pub use directives::DirectiveChange;
pub(crate) use overlaps::GAP;
pub(crate) use paths::Paths;
pub(crate) use prover::{Proof, Prover};
pub(crate) use scans::{is_ascii_without, is_plain, winner};
pub(crate) use side::Side;
pub use statements::Stated;
pub use url_list::UrlList;
