//! The names of directives.

use wide::u8x16;

use crate::bytes::{BLOCK, Window, padded, to_lowercase};

/// What a directive's name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each variant is the directive of that name")]
pub enum Key {
    UserAgent,
    Allow,
    Disallow,
    Sitemap,
    CrawlDelay,
    Host,
    CleanParam,
    RequestRate,
    VisitTime,
    ContentSignal,
    ContentUsage,
    License,
    /// Any other name.
    Unknown,
}

/// How a name departs from its [`Key`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    /// It is on Google's list of accepted misspellings, such as `Disalow`.
    pub typo: bool,
    /// More letters follow, as in `Disallowed`.
    pub extended: bool,
}

struct Name {
    lowercase: [u8; BLOCK],
    len: u8,
    key: Key,
    typo: bool,
}

const fn name(text: &str, key: Key, typo: bool) -> Name {
    Name { lowercase: padded(text.as_bytes()), len: text.len() as u8, key, typo }
}

/// Commonest first. No name is a prefix of another, so the order decides nothing else.
static NAMES: [Name; 20] = [
    name("disallow", Key::Disallow, false),
    name("user-agent", Key::UserAgent, false),
    name("allow", Key::Allow, false),
    name("sitemap", Key::Sitemap, false),
    name("crawl-delay", Key::CrawlDelay, false),
    name("host", Key::Host, false),
    name("clean-param", Key::CleanParam, false),
    name("request-rate", Key::RequestRate, false),
    name("visit-time", Key::VisitTime, false),
    name("content-signal", Key::ContentSignal, false),
    name("content-usage", Key::ContentUsage, false),
    name("license", Key::License, false),
    name("useragent", Key::UserAgent, true),
    name("user agent", Key::UserAgent, true),
    name("dissallow", Key::Disallow, true),
    name("dissalow", Key::Disallow, true),
    name("disalow", Key::Disallow, true),
    name("diasllow", Key::Disallow, true),
    name("disallaw", Key::Disallow, true),
    name("site-map", Key::Sitemap, true),
];

impl Key {
    /// The usual spelling; empty for [`Key::Unknown`].
    pub fn name(self) -> &'static str {
        match self {
            Self::UserAgent => "User-agent",
            Self::Allow => "Allow",
            Self::Disallow => "Disallow",
            Self::Sitemap => "Sitemap",
            Self::CrawlDelay => "Crawl-delay",
            Self::Host => "Host",
            Self::CleanParam => "Clean-param",
            Self::RequestRate => "Request-rate",
            Self::VisitTime => "Visit-time",
            Self::ContentSignal => "Content-Signal",
            Self::ContentUsage => "Content-Usage",
            Self::License => "License",
            Self::Unknown => "",
        }
    }

    /// Whether this is `Allow` or `Disallow`.
    #[inline(always)]
    pub fn is_rule(self) -> bool {
        matches!(self, Self::Allow | Self::Disallow)
    }

    #[inline(always)]
    pub(crate) fn read(text: Window) -> (Self, Spelling) {
        let lowercase = to_lowercase(text.block(0));
        for name in &NAMES {
            let same =
                lowercase.simd_eq(u8x16::from_array(name.lowercase)).to_bitmask().trailing_ones() as usize;
            let len = usize::from(name.len);
            if same.min(text.len()) >= len {
                let extended = text.len() > len;
                // Google tests only its own four keys by prefix.
                if extended
                    && !matches!(name.key, Self::UserAgent | Self::Allow | Self::Disallow | Self::Sitemap)
                {
                    break;
                }
                return (name.key, Spelling { typo: name.typo, extended });
            }
        }
        (Self::Unknown, Spelling::default())
    }
}
