//! What `<meta name="robots">` and `X-Robots-Tag` ask of one crawler. Restrictions add up.
//!
//! ```
//! use robotlens::Agent;
//! use robotlens::page_directives::PageDirectives;
//!
//! let agent = Agent::new("Googlebot");
//! let mut page = PageDirectives::default();
//! page.read_meta(&agent, "robots", "nofollow");
//! page.read_header(&agent, "bingbot: noindex");
//! assert!(page.nofollow && !page.noindex);
//! ```

mod statements;

use crate::bytes::eq_ignore_case;
use crate::text::trimmed;
use crate::{Agent, Crawler, Dialect};
use statements::{is, key_and_value, statements};

const IMAGE_PREVIEWS: [&str; 3] = ["none", "standard", "large"];

/// The directives in force for one crawler. The default restricts nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct PageDirectives<'a> {
    /// Keep the page out of results.
    pub noindex: bool,
    /// Do not follow its links.
    pub nofollow: bool,
    /// Show no text from it.
    pub nosnippet: bool,
    /// Keep no copy. Google ignores this.
    pub noarchive: bool,
    /// Show no cached copy. Google ignores this.
    pub nocache: bool,
    /// Do not index its images.
    pub noimageindex: bool,
    /// Offer no translation.
    pub notranslate: bool,
    /// In spite of `noindex`, it may be indexed inside another page's frame.
    pub indexifembedded: bool,
    /// The most characters in a snippet.
    pub max_snippet: Option<u32>,
    /// `none`, `standard` or `large`.
    pub max_image_preview: Option<&'static str>,
    /// The most seconds in a video preview.
    pub max_video_preview: Option<u32>,
    /// The text of each `unavailable_after` date. The earliest valid one counts.
    pub dates: Vec<&'a str>,
    /// What was addressed to the crawler and has no effect on the other fields.
    pub ignored: Vec<&'a str>,
}

/// A crawler answers to its own name, and to those it falls back on that its operator owns.
fn answers_to(agent: &Agent, name: &str) -> bool {
    let owns = || Crawler::named(agent.name().as_bytes()).is_none_or(|known| known.shares_operator(name));
    agent.chain().any(|own| eq_ignore_case(own.as_bytes(), name.as_bytes())) && name != "*" && owns()
}

/// Lowers `limit` to `value`, in which -1 is no limit. `None` if it is neither.
fn lower(limit: &mut Option<u32>, value: &str) -> Option<()> {
    if value != "-1" {
        *limit = Some(value.parse::<u32>().ok()?.min(limit.unwrap_or(u32::MAX)));
    }
    Some(())
}

impl<'a> PageDirectives<'a> {
    /// Adds a `<meta>` tag, if it is addressed to `agent`.
    pub fn read_meta(&mut self, agent: &Agent, name: &str, content: &'a str) {
        let name = trimmed(name);
        if is(name, "robots") || answers_to(agent, name) {
            statements(content, &mut |statement| self.read(agent, statement));
        }
    }

    /// Adds an `X-Robots-Tag` header, with or without that name. A crawler's name in it reaches to the next.
    pub fn read_header(&mut self, agent: &Agent, header: &'a str) {
        let header = key_and_value(header)
            .filter(|(key, _)| is(key, "x-robots-tag"))
            .map_or(header, |(_, value)| value);
        let mut addressed = true;
        statements(header, &mut |mut statement| {
            if let Some((name, rest)) = statements::addressee(statement) {
                (addressed, statement) = (is(name, "robots") || name == "*" || answers_to(agent, name), rest);
            }
            if addressed {
                self.read(agent, statement);
            }
        });
    }

    fn read(&mut self, agent: &Agent, statement: &'a str) {
        if let Some((key, value)) = key_and_value(statement) {
            if self.read_value(key, value).is_none() {
                self.ignored.push(statement);
            }
        } else {
            for word in statement.split_ascii_whitespace() {
                if self.read_flag(agent, word).is_none() {
                    self.ignored.push(word);
                }
            }
        }
        self.nosnippet |= self.max_snippet == Some(0);
        if self.nosnippet {
            self.max_snippet = Some(0);
        }
    }

    fn read_value(&mut self, key: &str, value: &'a str) -> Option<()> {
        if is(key, "max-snippet") {
            lower(&mut self.max_snippet, value)?;
        } else if is(key, "max-video-preview") {
            lower(&mut self.max_video_preview, value)?;
        } else if is(key, "max-image-preview") {
            IMAGE_PREVIEWS.iter().find(|size| is(value, size))?;
            let stated = |size: &&str| is(value, size) || self.max_image_preview == Some(size);
            self.max_image_preview = IMAGE_PREVIEWS.into_iter().find(stated);
        } else {
            is(key, statements::DATE).then(|| self.dates.push(value))?;
        }
        Some(())
    }

    fn read_flag(&mut self, agent: &Agent, word: &str) -> Option<()> {
        let (none, keeps_copies) = (is(word, "none"), agent.dialect() != Dialect::Google);
        let mut known = none || is(word, "all") || is(word, "index") || is(word, "follow");
        let mut set = |flag: &mut bool, name: &str| {
            *flag |= is(word, name);
            known |= is(word, name);
        };
        set(&mut self.noindex, "noindex");
        set(&mut self.nofollow, "nofollow");
        set(&mut self.nosnippet, "nosnippet");
        set(&mut self.noimageindex, "noimageindex");
        set(&mut self.notranslate, "notranslate");
        set(&mut self.indexifembedded, "indexifembedded");
        if keeps_copies {
            set(&mut self.noarchive, "noarchive");
            set(&mut self.nocache, "nocache");
        }
        self.noindex |= none;
        self.nofollow |= none;
        known.then_some(())
    }
}
