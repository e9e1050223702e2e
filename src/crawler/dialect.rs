//! Where crawlers differ, as one table.

use super::failure::{Failures, Outcome};
use crate::bytes::AsciiSet;
use crate::syntax::{Cuts, Directive, Key, is_space};

/// A family of crawlers that read robots.txt alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dialect {
    /// RFC 9309, with the leniency that it permits.
    Rfc9309,
    /// Google's open-source parser.
    Google,
    /// Bing's tester, as a third party observed it.
    Bing,
    /// Yandex's tester, as a third party observed it.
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
#[derive(Debug)]
pub(crate) struct Choices {
    /// Obeys Google's list of misspelt keys, and two words without a colon.
    pub forgives_typos: bool,
    /// Obeys a key with extra letters, such as `Disallowed`.
    pub key_by_prefix: bool,
    /// A `User-agent` value names its leading run of these bytes.
    token: Option<&'static AsciiSet>,
    /// A `User-agent` value names its text up to this byte.
    text_until: Option<u8>,
    /// `* and more` is `*`.
    star_before_space: bool,
    /// Another directive between two `User-agent` lines ends the group.
    pub directive_ends_group: bool,
    /// `*` and a final `$` add to a rule's rank.
    pub ranks_wildcards: bool,
    /// An empty `Disallow:` is `Allow: /`.
    pub empty_disallow_allows: bool,
    /// `Allow: /d/index.htm…` is also `Allow: /d/$`.
    pub index_opens_folder: bool,
    pub always_allows_robots_txt: bool,
    pub reads_utf16: bool,
    /// Which failed fetches it takes for a missing file, and which for an unreachable one.
    pub failures: Failures,
    pub cuts: Cuts,
    pub escaping: Escaping,
}

const RFC9309: Choices = Choices {
    forgives_typos: true,
    key_by_prefix: false,
    token: Some(&AsciiSet::ALPHANUMERIC.with(b"_.-")),
    text_until: Some(b'/'),
    star_before_space: true,
    directive_ends_group: false,
    ranks_wildcards: true,
    empty_disallow_allows: false,
    index_opens_folder: false,
    always_allows_robots_txt: true,
    reads_utf16: true,
    failures: Failures { too_many_requests: Outcome::Unavailable, ..Failures::CAUTIOUS },
    cuts: Cuts::NONE,
    escaping: Escaping::Canonical,
};

static CHOICES: [Choices; 4] = [
    RFC9309,
    Choices {
        key_by_prefix: true,
        token: Some(&AsciiSet::of(b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-")),
        text_until: None,
        index_opens_folder: true,
        always_allows_robots_txt: false,
        reads_utf16: false,
        failures: Failures::CAUTIOUS,
        cuts: Cuts { file: 512_000, line: 16_663, at_nul: true },
        escaping: Escaping::AsTyped,
        ..RFC9309
    },
    Choices { directive_ends_group: true, ..RFC9309 },
    Choices {
        forgives_typos: false,
        token: None,
        // No value holds a line break, so this is the whole text.
        text_until: Some(b'\n'),
        star_before_space: false,
        ranks_wildcards: false,
        empty_disallow_allows: true,
        ..RFC9309
    },
];

impl Dialect {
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

    /// The two names that a `User-agent` value may stand for. Each is a prefix of it; an empty one is none.
    pub fn names(self, value: &[u8]) -> [&[u8]; 2] {
        let choices = self.choices();
        if choices.star_before_space && matches!(value, [b'*', next, ..] if is_space(*next)) {
            return [&value[..1], &[]];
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
