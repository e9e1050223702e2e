//! Who is asking: names, chains of names, and dialects.

mod dialect;
mod failure;
#[cfg(feature = "tools")]
mod families;
mod from_str;
mod given;
pub(crate) mod header;
#[cfg(feature = "tools")]
mod search;
#[cfg(feature = "tools")]
mod table;

pub(crate) use dialect::index_folder;
#[cfg(feature = "tools")]
pub(crate) use dialect::{Choices, is_index_page};
pub use dialect::{Dialect, Escaping};
pub use failure::{Failure, Outcome};
pub use from_str::UnknownDialect;
#[cfg(feature = "tools")]
pub use table::{CRAWLERS, Crawler, Obeys, Purpose};

use crate::bytes::{eq_ignore_case, starts_with_ignore_case};

/// A crawler that is not simply "its name, then `*`, by RFC 9309".
struct Chain {
    /// Ends in `*` for a whole family.
    name: &'static str,
    /// Another way to write the name; may be empty.
    alias: &'static str,
    /// The crawler whose groups it obeys when none names it; may be empty.
    parent: &'static str,
    obeys_star: bool,
    dialect: Dialect,
}

static CHAINS: &[Chain] = &include!(concat!(env!("OUT_DIR"), "/chains.rs"));
static PLAIN: Chain = Chain { name: "", alias: "", parent: "", obeys_star: true, dialect: Dialect::Rfc9309 };

impl Chain {
    fn of(name: &[u8]) -> Option<&'static Self> {
        CHAINS.iter().find(|chain| match chain.name.as_bytes() {
            [family @ .., b'*'] => starts_with_ignore_case(name, family),
            whole => eq_ignore_case(whole, name) || chain.is_alias(name),
        })
    }

    fn is_alias(&self, name: &[u8]) -> bool {
        !name.is_empty() && eq_ignore_case(self.alias.as_bytes(), name)
    }
}

/// The crawler that a question is about.
///
/// ```
/// use robotlens::{Agent, Dialect};
///
/// let agent = Agent::new("Googlebot-Image/1.0");
/// assert_eq!(agent.name(), "Googlebot-Image");
/// assert_eq!(agent.dialect(), Dialect::Google);
/// assert!(agent.chain().eq(["Googlebot-Image", "Googlebot", "*"]));
/// ```
#[derive(Clone)]
pub struct Agent {
    name: Box<str>,
    /// How much of the name is its brand, which takes longer to find than a group does.
    brand_len: usize,
    chain: &'static Chain,
    dialect: Dialect,
}

impl Agent {
    /// Takes a crawler's name, or a whole User-Agent header. A browser's header gives `*`.
    pub fn new(name_or_header: &str) -> Self {
        let name = given::crawler_name(name_or_header);
        let chain = Chain::of(name.as_bytes()).unwrap_or(&PLAIN);
        let name = if chain.is_alias(name.as_bytes()) { chain.name.into() } else { name };
        Self { brand_len: header::brand(&name).len(), name, chain, dialect: chain.dialect }
    }

    /// The same crawler, reading files in another dialect than its own.
    #[must_use]
    pub fn in_dialect(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// The crawler's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How the crawler reads a file.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// The names that it looks for. It obeys the groups of the first that a file uses.
    pub fn chain(&self) -> impl Iterator<Item = &str> {
        let parent = if self.chain.name.is_empty() {
            self.name.get(..self.brand_len).unwrap_or("")
        } else {
            self.chain.parent
        };
        let parent = Some(parent).filter(|parent| !eq_ignore_case(parent.as_bytes(), self.name.as_bytes()));
        let star = if self.chain.obeys_star && self.name() != "*" { "*" } else { "" };
        [self.name(), parent.unwrap_or(""), star].into_iter().filter(|name| !name.is_empty())
    }

    /// Whether it takes the `Crawl-delay` of `*` when its own groups have none.
    pub(crate) fn borrows_delay(&self) -> bool {
        eq_ignore_case(self.name.as_bytes(), b"bingbot")
    }

    /// Another way to write the crawler's own name; empty if there is none.
    pub(crate) fn alias(&self) -> &str {
        self.chain.alias
    }
}

impl std::fmt::Debug for Agent {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Agent({}, {})", self.name, self.dialect.name())
    }
}
