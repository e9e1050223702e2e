//! The names of directives.

use wide::u8x16;

use crate::bytes::{BLOCK, Window, padded};

/// What a directive's name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each variant is the directive of that name")]
#[non_exhaustive]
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
pub(crate) struct Spelling {
    /// It is on Google's list of accepted misspellings, such as `Disalow`.
    pub typo: bool,
    /// More letters follow, as in `Disallowed`.
    pub extended: bool,
}

/// A known spelling of a key.
pub(super) struct Name {
    lowercase: [u8; BLOCK],
    /// The bit that tells the cases apart, in the lane of each letter.
    case_bits: [u8; BLOCK],
    len: u8,
    key: Key,
    typo: bool,
}

const fn name(text: &str, key: Key, typo: bool) -> Name {
    let (lowercase, mut case_bits, mut lane) = (padded::<BLOCK>(text.as_bytes()), [0; BLOCK], 0);
    while lane < BLOCK {
        case_bits[lane] = lowercase[lane] ^ lowercase[lane].to_ascii_uppercase();
        lane += 1;
    }
    Name { lowercase, case_bits, len: text.len() as u8, key, typo }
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
    /// Every key but [`Key::Unknown`].
    pub const KNOWN: [Self; 12] = [
        Self::UserAgent,
        Self::Disallow,
        Self::Allow,
        Self::Sitemap,
        Self::CrawlDelay,
        Self::ContentSignal,
        Self::ContentUsage,
        Self::License,
        Self::CleanParam,
        Self::RequestRate,
        Self::VisitTime,
        Self::Host,
    ];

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

    /// Whether it holds for every crawler, in whichever group it stands.
    pub fn is_global(self) -> bool {
        matches!(self, Self::Sitemap | Self::Host | Self::CleanParam)
    }

    /// Whether this is `Allow` or `Disallow`.
    #[inline(always)]
    pub fn is_rule(self) -> bool {
        matches!(self, Self::Allow | Self::Disallow)
    }
}

/// The likeliest of [`NAMES`] for each first letter, which spares most lines the search.
static LIKELIEST: [u8; 32] = {
    let (mut table, mut at) = ([0; 32], NAMES.len());
    while at > 0 {
        at -= 1;
        table[(NAMES[at].lowercase[0] & 31) as usize] = at as u8;
    }
    table
};

impl Name {
    #[inline(always)]
    pub fn likeliest(text: Window) -> Option<&'static Self> {
        NAMES.get(usize::from(LIKELIEST[usize::from(text.peek(0) & 31)]))
    }

    /// The meaning of a name as written, if it is known.
    pub fn read(text: Window) -> Option<(Key, Spelling)> {
        let name = NAMES.iter().find(|name| name.starts(text))?;
        let extended = text.len() > name.len();
        // Google tests only its own four keys by prefix.
        let by_prefix = matches!(name.key, Key::UserAgent | Key::Allow | Key::Disallow | Key::Sitemap);
        (!extended || by_prefix).then_some((name.key, Spelling { typo: name.typo, extended }))
    }

    #[inline(always)]
    pub fn meaning(&self) -> (Key, Spelling) {
        (self.key, Spelling { typo: self.typo, extended: false })
    }

    #[inline(always)]
    pub fn starts(&self, text: Window) -> bool {
        let lowercase = text.block(0) | u8x16::from_array(self.case_bits);
        let same = lowercase.simd_eq(u8x16::from_array(self.lowercase)).to_bitmask().trailing_ones();
        text.len().min(same as usize) >= self.len()
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len.into()
    }
}
