//! A robots.txt engine: will this crawler fetch this URL, and because of which line?
//!
//! ```
//! use robotlens::{Agent, Robots};
//!
//! let robots = Robots::parse("User-agent: *\nDisallow: /admin/\nAllow: /admin/help\n")?;
//! assert!(!robots.is_allowed("/admin/users", "Googlebot")?);
//!
//! // For many URLs, compile a crawler's rules once.
//! let agent = Agent::new("Mozilla/5.0 (compatible; bingbot/2.0)");
//! let rules = robots.rules(&agent);
//! let decision = rules.check("https://example.com/admin/help")?;
//! assert_eq!((decision.allowed, decision.line), (true, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Invariants
//!
//! 1. Parsing accepts any bytes, up to 16 MiB, and always returns a document. Problems are data.
//! 2. The lines of a document, joined, reproduce the input exactly, with its byte order mark, comments and
//!    line endings. UTF-16 is first converted to UTF-8.
//! 3. There is one parser. Matcher, linter and editors cannot disagree about a line.
//! 4. The engine does no I/O and knows nothing of JavaScript or any editor.
//! 5. Rust positions count bytes. JavaScript positions count UTF-16 units. One module converts, using an
//!    index built once.
//! 6. No input causes a panic, deep recursion or exponential matching.
//! 7. Every optimised path agrees with a slow, obvious reference matcher.

// The logs module of the package has none of the bindings that call the other tools.
#![cfg_attr(all(feature = "logs", target_family = "wasm"), allow(dead_code, unused_imports))]
// Runs the manual's Rust examples.
#![cfg_attr(doctest, doc = include_str!("../docs/rust.md"))]

#[cfg(feature = "tools")]
pub mod amend;
#[cfg(feature = "tools")]
mod analysis;
#[cfg(feature = "tools")]
pub mod author;
mod bytes;
mod crawler;
#[cfg(feature = "tools")]
pub mod generate;
#[cfg(feature = "tools")]
pub mod lint;
#[cfg(feature = "logs")]
pub mod logs;
mod matcher;
#[cfg(feature = "tools")]
pub mod overview;
#[cfg(feature = "tools")]
pub mod page_directives;
mod robots;
#[cfg(feature = "tools")]
pub mod server_rules;
#[cfg(feature = "tools")]
pub mod session;
pub mod syntax;
mod url;
#[cfg(feature = "tools")]
mod vetting;
#[cfg(feature = "wasm")]
mod wasm;
#[cfg(feature = "tools")]
mod wording;

pub use crate::url::{MAX_URL_BYTES, ParsedUrl, Site, UrlError, UrlParser};
#[cfg(feature = "tools")]
pub use analysis::{Change, CrawlerDiff, Diff, DirectiveChange, Stated, UrlList, diff};
pub use crawler::{Agent, Dialect, Failure, Outcome, UnknownDialect};
#[cfg(feature = "tools")]
pub use crawler::{CRAWLERS, Crawler, Obeys, Purpose};
pub use robots::{Decision, Reason, Robots, Rule, Rules, Usage, Verdict};
#[cfg(feature = "tools")]
pub use vetting::Refusal;
