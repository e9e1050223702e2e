//! Reads access logs, and says which crawlers fetched what the file blocks.
//!
//! ```
//! use robotlens::Robots;
//! use robotlens::logs::{LogReader, Options, Survey};
//!
//! let robots = Robots::parse("User-agent: *\nDisallow: /cart")?;
//! let mut reader = LogReader::new(Survey::new(robots, Options::default()));
//! reader.write(br#"192.0.2.1 - - [02/Jan/2027:14:52:41 +0000] "GET /cart HTTP/1.1" 200 5 "-" "GPTBot/1.3""#);
//! let (survey, _) = reader.finish();
//! let visitor = &survey.visitors()[0];
//! assert_eq!((visitor.name(), visitor.genuine.blocked.requests), ("GPTBot", 1));
//! # Ok::<(), robotlens::syntax::TooLarge>(())
//! ```
//!
//! Nothing grows with the length of a log. What a bound leaves out is counted in [`Totals`].

mod formats;
mod headers;
mod lines;
mod reader;
mod survey;
mod tally;
mod time;
mod visitor;

pub use ipnet::IpNet;
pub use lines::LineCounts;
pub use reader::LogReader;
pub use survey::{Options, Survey, Totals};
pub use tally::{Hits, RuleHits, Tally};
pub use visitor::{Remedy, Visitor};
