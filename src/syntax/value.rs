//! The values of directives other than `User-agent`, `Allow` and `Disallow`.

use super::Key;
use crate::bytes::eq_ignore_case;

/// A directive's value as data.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// `Sitemap` or `License`.
    Url {
        /// An absolute URL.
        url: &'a str,
    },
    /// `Crawl-delay`.
    Delay {
        /// The wait between two requests.
        seconds: f64,
    },
    /// `Host`.
    Host {
        /// A host name, perhaps with a scheme and a port.
        host: &'a str,
    },
    /// `Clean-param`.
    CleanParam {
        /// Query parameters that do not change a page.
        params: Vec<&'a str>,
        /// The pattern of the paths concerned; all paths if absent.
        path: Option<&'a str>,
    },
    /// `Request-rate`.
    Rate {
        /// How many requests…
        requests: u32,
        /// …in how long.
        seconds: f64,
        /// When the rate applies; always if absent.
        hours: Option<Hours>,
    },
    /// `Visit-time`.
    VisitTime {
        /// When to crawl.
        hours: Hours,
    },
    /// `Content-Signal` or `Content-Usage`.
    Usage {
        /// The pattern of the paths concerned; all paths if absent.
        path: Option<&'a str>,
        /// What the line states.
        preferences: Preferences,
    },
}

/// A part of each day, in minutes after midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hours {
    /// Its start.
    pub start: u32,
    /// Its end, which is less than `start` if it spans midnight.
    pub end: u32,
}

/// Consent to each use of a page: given, refused or not stated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preferences {
    /// Listing it in search results.
    pub search: Option<bool>,
    /// Giving it to a model to answer from.
    pub ai_input: Option<bool>,
    /// Training a model on it.
    pub ai_train: Option<bool>,
}

impl Preferences {
    /// Both statements together. A refusal beats consent.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        let both = |a: Option<bool>, b: Option<bool>| a.map_or(b, |a| Some(a && b != Some(false)));
        Self {
            search: both(self.search, other.search),
            ai_input: both(self.ai_input, other.ai_input),
            ai_train: both(self.ai_train, other.ai_train),
        }
    }

    /// The value of a `Content-Signal` or `Content-Usage` line that states these. Empty if none is stated.
    #[cfg(feature = "tools")]
    pub(crate) fn worded_for(self, key: Key) -> String {
        let (names, yes, no) = vocabulary(key);
        let stated = names.into_iter().zip([self.search, self.ai_input, self.ai_train]);
        let members: Vec<_> = stated
            .filter_map(|(name, consent)| Some(format!("{name}={}", if consent? { yes } else { no })))
            .collect();
        members.join(", ")
    }
}

impl<'a> Value<'a> {
    /// Reads the value of `key`. `None` if it is malformed, or if the key has no structured value.
    pub fn parse(key: Key, value: &'a [u8]) -> Option<Self> {
        let text = str::from_utf8(value).ok()?;
        let (first, rest) = first_word(text);
        match key {
            Key::Sitemap | Key::License => is_absolute_url(text).then_some(Self::Url { url: text }),
            Key::CrawlDelay => decimal(text).map(|seconds| Self::Delay { seconds }),
            Key::Host => (!first.is_empty() && rest.is_none()).then_some(Self::Host { host: first }),
            Key::CleanParam => {
                let params: Vec<_> = split(first, b'&').filter(|param| !param.is_empty()).collect();
                let path_fits =
                    rest.is_none_or(|path| path.starts_with(['/', '*']) && first_word(path).1.is_none());
                (path_fits && !params.is_empty()).then_some(Self::CleanParam { params, path: rest })
            }
            Key::RequestRate => rate(first, rest),
            Key::VisitTime => hours(text).map(|hours| Self::VisitTime { hours }),
            Key::ContentSignal | Key::ContentUsage => {
                let (path, list) =
                    if text.starts_with('/') { (Some(first), rest.unwrap_or("")) } else { (None, text) };
                Some(Self::Usage { path, preferences: preferences(key, list)? })
            }
            Key::UserAgent | Key::Allow | Key::Disallow | Key::Unknown => None,
        }
    }
}

/// `str::split_once` for an ASCII separator, without the general searcher's code.
#[inline(never)]
fn cut(text: &str, separator: u8) -> Option<(&str, &str)> {
    let at = text.bytes().position(|byte| byte == separator)?;
    Some((text.get(..at)?.trim_ascii(), text.get(at + 1..)?.trim_ascii()))
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let (item, tail) = cut(rest?, separator).unzip();
        item.or(std::mem::replace(&mut rest, tail))
    })
}

fn first_word(text: &str) -> (&str, Option<&str>) {
    let gap = text.bytes().find(u8::is_ascii_whitespace);
    gap.and_then(|gap| cut(text, gap)).map_or((text, None), |(first, rest)| (first, Some(rest)))
}

fn is_absolute_url(text: &str) -> bool {
    cut(text, b':').is_some_and(|(scheme, rest)| {
        !scheme.is_empty()
            && scheme.bytes().all(|byte| byte.is_ascii_alphabetic())
            && matches!(text.as_bytes()[scheme.len()..], [b':', b'/', b'/', host, ..] if host > b' ' && host != b'/')
            && !rest.is_empty()
    })
}

/// Digits with at most one point. `f64::from_str` takes signs, `inf` and 10 KB of tables besides.
fn decimal(text: &str) -> Option<f64> {
    let (mut digits, mut scale, mut point) = (None, 1.0, false);
    for byte in text.bytes() {
        match byte {
            b'0'..=b'9' => {
                digits = Some(digits.unwrap_or(0.0) * 10.0 + f64::from(byte - b'0'));
                scale *= if point { 10.0 } else { 1.0 };
            }
            b'.' if !point => point = true,
            _ => return None,
        }
    }
    Some(digits? / scale).filter(|number| number.is_finite())
}

fn rate<'a>(rate: &str, during: Option<&str>) -> Option<Value<'a>> {
    let (requests, period) = cut(rate, b'/')?;
    let unit = match period.bytes().last()?.to_ascii_lowercase() {
        b's' => Some(1.0),
        b'm' => Some(60.0),
        b'h' => Some(3600.0),
        b'd' => Some(86400.0),
        _ => None,
    };
    let seconds = decimal(period.get(..period.len() - usize::from(unit.is_some()))?)? * unit.unwrap_or(1.0);
    let hours = match during {
        Some(text) => Some(hours(text)?),
        None => None,
    };
    Some(Value::Rate { requests: requests.parse().ok()?, seconds, hours }).filter(|_| seconds > 0.0)
}

fn hours(text: &str) -> Option<Hours> {
    let minutes = |time: &str| {
        let (hour, minute) = cut(time, b':').or(time.split_at_checked(2))?;
        let (hour, minutes): (u32, u32) = (hour.parse().ok()?, minute.parse().ok()?);
        (hour <= 24 && minute.len() == 2 && minutes < 60).then(|| hour * 60 + minutes)
    };
    let (start, end) = cut(text, b'-')?;
    Some(Hours { start: minutes(start)?, end: minutes(end)? })
}

/// What a usage line calls search, AI input and AI training, and its words for yes and no.
pub(crate) fn vocabulary(key: Key) -> ([&'static str; 3], &'static str, &'static str) {
    if key == Key::ContentUsage {
        (["search", "ai-use", "train-ai"], "y", "n")
    } else {
        (["search", "ai-input", "ai-train"], "yes", "no")
    }
}

/// `Content-Usage` is an RFC 9651 dictionary: case-sensitive, void if any key is malformed, and open to
/// unknown names and values. `Content-Signal` has no grammar beyond `name=value`.
fn preferences(key: Key, list: &str) -> Option<Preferences> {
    let strict = key == Key::ContentUsage;
    let ([search, input, train], yes, no) = vocabulary(key);
    let mut stated = Preferences::default();
    let masked;
    let list = if strict {
        masked = mask_nested(list)?;
        str::from_utf8(&masked).ok()?
    } else {
        list
    };
    for member in split(list, b',').filter(|member| strict || !member.is_empty()) {
        if strict && !split(member, b';').all(is_dictionary_pair) {
            return None;
        }
        let bare = cut(member, b';').map_or(member, |(bare, _parameters)| bare);
        let (name, value) = cut(bare, b'=').or(strict.then_some((bare, "")))?;
        let is = |text: &str, word: &str| {
            if strict { text == word } else { eq_ignore_case(text.as_bytes(), word.as_bytes()) }
        };
        let consent = (is(value, yes) || is(value, no)).then(|| is(value, yes));
        for (known, field) in
            [(search, &mut stated.search), (input, &mut stated.ai_input), (train, &mut stated.ai_train)]
        {
            if is(name, known) {
                *field = consent;
            }
        }
    }
    Some(stated)
}

/// Overwrites each string and inner list of a dictionary, in which a separator separates nothing. `None` if
/// one is left open.
pub(crate) fn mask_nested(dictionary: &str) -> Option<Vec<u8>> {
    let mut masked = dictionary.as_bytes().to_vec();
    let (mut in_string, mut in_list, mut escaped) = (false, false, false);
    for byte in &mut masked {
        match *byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            b'(' | b')' if !in_string => in_list = *byte == b'(',
            _ => {}
        }
        if in_string || in_list {
            *byte = b'"';
        }
    }
    (!in_string && !in_list).then_some(masked)
}

/// Whether a member or a parameter is `name` or `name=value`.
fn is_dictionary_pair(pair: &str) -> bool {
    let name = cut(pair, b'=').map_or(pair, |(name, _)| name);
    first_word(pair).1.is_none()
        && matches!(name.as_bytes(), [b'a'..=b'z' | b'*', ..])
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.' | b'*'))
}
