//! Questions about many URLs at once, or about every possible one.

mod paths;
mod url_list;

pub(crate) use paths::Paths;
pub use url_list::UrlList;
