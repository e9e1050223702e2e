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

use crate::{Agent, Crawler};
use statements::{key_and_value, statements};

/// The largest image that a result may show. The strictest is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum ImagePreview {
    /// No image.
    None,
    /// One of the usual size.
    Standard,
    /// One as wide as the screen.
    Large,
}

impl ImagePreview {
    /// The value as a page writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Standard => "standard",
            Self::Large => "large",
        }
    }

    fn named(name: &str) -> Option<Self> {
        [Self::None, Self::Standard, Self::Large]
            .into_iter()
            .find(|size| size.name().eq_ignore_ascii_case(name))
    }
}

/// The directives in force for one crawler. The default restricts nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
    /// The largest image in a result.
    pub max_image_preview: Option<ImagePreview>,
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
    agent.chain().any(|own| own.eq_ignore_ascii_case(name)) && name != "*" && owns()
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
        let name = name.trim_ascii();
        if name.eq_ignore_ascii_case("robots") || answers_to(agent, name) {
            statements(content, |statement| self.read(agent, statement));
        }
    }

    /// Adds an `X-Robots-Tag` header, with or without that name. A crawler's name in it reaches to the next.
    pub fn read_header(&mut self, agent: &Agent, header: &'a str) {
        let header = key_and_value(header)
            .filter(|(key, _)| key.eq_ignore_ascii_case("x-robots-tag"))
            .map_or(header, |(_, value)| value);
        let mut addressed = true;
        statements(header, |mut statement| {
            if let Some((name, rest)) = statements::addressee(statement) {
                (addressed, statement) =
                    (name.eq_ignore_ascii_case("robots") || name == "*" || answers_to(agent, name), rest);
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
        if key.eq_ignore_ascii_case("max-snippet") {
            lower(&mut self.max_snippet, value)?;
        } else if key.eq_ignore_ascii_case("max-video-preview") {
            lower(&mut self.max_video_preview, value)?;
        } else if key.eq_ignore_ascii_case("max-image-preview") {
            let size = ImagePreview::named(value)?;
            self.max_image_preview = Some(size.min(self.max_image_preview.unwrap_or(size)));
        } else {
            key.eq_ignore_ascii_case(statements::DATE).then(|| self.dates.push(value))?;
        }
        Some(())
    }

    fn read_flag(&mut self, agent: &Agent, word: &str) -> Option<()> {
        let (none, keeps_copies) =
            (word.eq_ignore_ascii_case("none"), agent.dialect().choices().keeps_copies);
        let mut known = none
            || word.eq_ignore_ascii_case("all")
            || word.eq_ignore_ascii_case("index")
            || word.eq_ignore_ascii_case("follow");
        let mut set = |flag: &mut bool, name: &str| {
            *flag |= word.eq_ignore_ascii_case(name);
            known |= word.eq_ignore_ascii_case(name);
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
