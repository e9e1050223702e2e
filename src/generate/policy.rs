//! What a robots.txt should say.

use crate::Purpose;
use crate::syntax::Preferences;

/// A way to name part of a site. Values are literal, except for [`Self::Pattern`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// A folder with all that is in it. Unless it ends in `/`, also the page of that name, with any query.
    Folder,
    /// One page or file, with any query.
    File,
    /// An extension, with any query.
    FileType,
    /// The name of a query parameter, in any place in the query.
    Parameter,
    /// A robots.txt pattern, with `*` and `$`.
    Pattern,
}

impl Part {
    /// Every part.
    pub const ALL: [Self; 5] = [Self::Folder, Self::File, Self::FileType, Self::Parameter, Self::Pattern];

    /// What messages call a list of these.
    pub(super) fn field(self) -> &'static str {
        match self {
            Self::Folder => "folders",
            Self::File => "files",
            Self::FileType => "file_types",
            Self::Parameter => "parameters",
            Self::Pattern => "patterns",
        }
    }
}

/// What crawlers may fetch, and how fast.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Access<'a> {
    /// What must not be fetched.
    pub block: Vec<(Part, &'a str)>,
    /// Exceptions, which win over every block.
    pub allow: Vec<(Part, &'a str)>,
    /// Blocks all but the exceptions. In a group, it also sets the shared exceptions aside.
    pub block_everything: bool,
    /// Seconds between requests, as a decimal number.
    pub crawl_delay: Option<&'a str>,
}

/// More rules for some crawlers.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Group<'a> {
    /// Their names.
    pub agents: Vec<&'a str>,
    /// What is added to the shared rules.
    pub access: Access<'a>,
}

/// The input of [`generate`](super::generate). In a list of crawlers, a purpose such as `@ai` stands for its
/// crawlers, less those that the policy names on their own.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Policy<'a> {
    /// The rules of every crawler that is let in.
    pub shared: Access<'a>,
    /// Crawlers that may fetch nothing.
    pub block_agents: Vec<&'a str>,
    /// Known crawlers that may fetch nothing, unless the policy names them.
    pub block_presets: Vec<Purpose>,
    /// If there are any, only these and the crawlers of `groups` are let in.
    pub only_agents: Vec<&'a str>,
    /// More rules for some crawlers.
    pub groups: Vec<Group<'a>>,
    /// Absolute URLs.
    pub sitemaps: Vec<&'a str>,
    /// What may be done with the pages, stated as `Content-Signal` and `Content-Usage`.
    pub usage: Preferences,
    /// Text for the top of the file.
    pub comment: &'a str,
}
