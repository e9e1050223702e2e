//! Where crawlers differ, as one table.

use super::failure::{Failures, Outcome};
use crate::bytes::{AsciiSet, eq_ignore_case};
use crate::syntax::{Cuts, Directive, Key, Source, is_space};

/// A family of crawlers that read robots.txt alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dialect {
    /// RFC 9309, with the leniency that it permits.
    Rfc9309,
    /// Google's open-source parser.
    Google,
    /// Bing's tester, as a third party observed it.
    Bing,
    /// Yandex's open-source parser and documentation, and its tester as a third party observed it.
    Yandex,
}

/// Which spellings of a path count as the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escaping {
    /// Unreserved characters are decoded and unsafe ones escaped, on both sides.
    Canonical,
    /// ASCII is compared as typed.
    AsTyped,
}

/// The choices that make a dialect.
#[derive(Debug, PartialEq)]
pub(crate) struct Choices {
    /// Who reads files this way, as the subject of a sentence.
    pub operator: &'static str,
    /// The best-known crawler that does.
    pub crawler: &'static str,
    /// Obeys Google's list of misspelt keys, and two words without a colon.
    pub forgives_typos: bool,
    /// Obeys a key with extra letters, such as `Disallowed`.
    pub key_by_prefix: bool,
    /// A `User-agent` value names its leading run of these bytes.
    token: Option<&'static AsciiSet>,
    /// A `User-agent` value names its text up to this byte.
    text_until: Option<u8>,
    /// What may follow a robot's own name in a `User-agent` value.
    version: Option<&'static [u8]>,
    /// `* and more` is `*`.
    star_before_space: bool,
    /// Another directive between two `User-agent` lines ends the group.
    pub directive_ends_group: bool,
    /// So does a line that is blank, or only a comment.
    pub blank_ends_group: bool,
    /// `*` and a final `$` add to a rule's rank.
    pub ranks_wildcards: bool,
    /// An empty `Disallow:` is `Allow: /`.
    pub empty_disallow_allows: bool,
    /// `Allow: /d/index.htm…` is also `Allow: /d/$`.
    pub index_opens_folder: bool,
    pub always_allows_robots_txt: bool,
    pub reads_utf16: bool,
    /// It takes no rules from a file of more bytes than this.
    pub largest_file: usize,
    /// Which failed fetches it takes for a missing file, and which for an unreachable one.
    pub failures: Failures,
    /// Heeds `noarchive` and `nocache` on a page.
    pub keeps_copies: bool,
    pub cuts: Cuts,
    pub escaping: Escaping,
}

const RFC9309: Choices = Choices {
    operator: "A standard crawler",
    crawler: "*",
    forgives_typos: true,
    key_by_prefix: false,
    token: Some(&AsciiSet::ALPHANUMERIC.with(b"_.-")),
    text_until: Some(b'/'),
    version: None,
    star_before_space: true,
    directive_ends_group: false,
    blank_ends_group: false,
    ranks_wildcards: true,
    empty_disallow_allows: false,
    index_opens_folder: false,
    always_allows_robots_txt: true,
    reads_utf16: true,
    largest_file: usize::MAX,
    failures: Failures { too_many_requests: Outcome::Unavailable, ..Failures::CAUTIOUS },
    keeps_copies: true,
    cuts: Cuts::NONE,
    escaping: Escaping::Canonical,
};

static CHOICES: [Choices; 4] = [
    RFC9309,
    Choices {
        operator: "Google",
        crawler: "Googlebot",
        key_by_prefix: true,
        token: Some(&AsciiSet::of(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-")),
        text_until: None,
        index_opens_folder: true,
        always_allows_robots_txt: false,
        reads_utf16: false,
        failures: Failures::CAUTIOUS,
        keeps_copies: false,
        cuts: Cuts { file: 512_000, line: 16_663, at_nul: true },
        escaping: Escaping::AsTyped,
        ..RFC9309
    },
    Choices { operator: "Bing", crawler: "bingbot", directive_ends_group: true, ..RFC9309 },
    Choices {
        operator: "Yandex",
        crawler: "YandexBot",
        forgives_typos: false,
        token: None,
        // No value holds a line break, so this is the whole text.
        text_until: Some(b'\n'),
        version: Some(b"/3.0"),
        star_before_space: false,
        directive_ends_group: true,
        blank_ends_group: true,
        ranks_wildcards: false,
        empty_disallow_allows: true,
        always_allows_robots_txt: false,
        largest_file: 512_000,
        failures: Failures { server_error: Outcome::Unavailable, ..RFC9309.failures },
        ..RFC9309
    },
];

/// Whether the last segment of a path is an index page, to a dialect with `index_opens_folder`.
pub(crate) fn is_index_page(segment: &[u8]) -> bool {
    segment.starts_with(b"index.htm")
}

/// The `/d/` of `/d/index.htm…`.
pub(crate) fn index_folder(pattern: &[u8]) -> Option<&[u8]> {
    let (folder, name) = pattern.split_at(pattern.iter().rposition(|&byte| byte == b'/')? + 1);
    is_index_page(name).then_some(folder)
}

impl Dialect {
    /// The reading that the others are compared with.
    pub const STANDARD: Self = Self::Rfc9309;

    /// Every dialect, in the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::Rfc9309, Self::Google, Self::Bing, Self::Yandex];

    /// `rfc9309`, `google`, `bing` or `yandex`.
    pub fn name(self) -> &'static str {
        ["rfc9309", "google", "bing", "yandex"][self as usize]
    }

    #[inline(always)]
    pub(crate) fn choices(self) -> &'static Choices {
        &CHOICES[self as usize]
    }

    /// What this dialect takes a directive for.
    #[inline(always)]
    pub fn key(self, directive: &Directive) -> Key {
        let choices = self.choices();
        let ignored = ((directive.spelling.typo || !directive.has_colon) && !choices.forgives_typos)
            || (directive.spelling.extended && !choices.key_by_prefix);
        if ignored { Key::Unknown } else { directive.key }
    }

    /// Whether a `User-agent` line after this directive starts a new group.
    #[inline(always)]
    pub(crate) fn ends_names(self, directive: &Directive) -> bool {
        let (choices, key) = (self.choices(), self.key(directive));
        let is_seen = directive.has_colon || choices.forgives_typos;
        key.is_rule() || (choices.directive_ends_group && is_seen && key != Key::UserAgent)
    }

    /// Whether it takes any rules from a file of this encoding and size.
    pub(crate) fn reads(self, source: &Source) -> bool {
        let choices = self.choices();
        (choices.reads_utf16 || !source.is_utf16()) && source.saved_len() <= choices.largest_file
    }

    /// The two names that a `User-agent` value may stand for. Each is a prefix of it; an empty one is none.
    pub fn names(self, value: &[u8]) -> [&[u8]; 2] {
        let choices = self.choices();
        if choices.star_before_space && matches!(value, [b'*', next, ..] if is_space(*next)) {
            return [&value[..1], &[]];
        }
        // Neither `*` nor the name that an operator's robots share is a robot's own.
        if let Some(name) = choices.version.and_then(|version| value.strip_suffix(version))
            && name != b"*"
            && !eq_ignore_case(name, choices.operator.as_bytes())
        {
            return [name, value];
        }
        let until = |end: &dyn Fn(u8) -> bool| &value[..value.iter().take_while(|&&byte| !end(byte)).count()];
        let token = choices.token.map_or(&[][..], |token| until(&|byte| !token.contains(byte)));
        let text = choices.text_until.map_or(&[][..], |end| until(&|byte| byte == end).trim_ascii_end());
        match value {
            [b'*'] => [value, &[]],
            _ if text == b"*" || text.len() == token.len() => [token, &[]],
            _ => [token, text],
        }
    }
}

/// What the tools ask of the table as a whole.
#[cfg(feature = "tools")]
impl Dialect {
    /// The dialects that have an operator, the best known first.
    pub(crate) fn operated() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&dialect| dialect != Self::STANDARD)
    }

    /// The lowest value of one limit, and the dialect that has it.
    pub(crate) fn tightest(limit: impl Fn(Cuts) -> usize) -> (usize, Self) {
        let limits = Self::ALL.map(|dialect| (limit(dialect.choices().cuts), dialect));
        limits.into_iter().fold(limits[0], |lowest, next| if next.0 < lowest.0 { next } else { lowest })
    }

    /// Whether it departs from the standard only by splitting some groups.
    pub(crate) fn only_splits_groups(self) -> bool {
        let Choices { operator, crawler, directive_ends_group, .. } = RFC9309;
        self != Self::STANDARD
            && Choices { operator, crawler, directive_ends_group, ..*self.choices() } == RFC9309
    }

    /// The least that a dialect which cuts names short reads of a `User-agent` value.
    pub(crate) fn shortest_token(value: &[u8]) -> &[u8] {
        let cutting = Self::ALL.into_iter().filter(|dialect| dialect.choices().token.is_some());
        cutting.map(|dialect| dialect.names(value)[0]).min_by_key(|token| token.len()).unwrap_or(value)
    }
}
