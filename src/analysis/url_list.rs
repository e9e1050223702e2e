//! A site's URLs, prepared once.

use std::sync::OnceLock;

use super::Paths;
use super::scans::is_plain_text;
use crate::bytes::{BLOCK, Window};
use crate::crawler::Escaping;
use crate::matcher::normalize::{Side, normalize};
use crate::url::{Site, UrlError};

/// URLs that are checked again and again.
#[derive(Debug)]
pub struct UrlList {
    site: Site,
    /// The valid URLs' paths as typed, from which every other spelling follows. Has slack.
    text: Vec<u8>,
    /// For each URL, where its path ends, or why it has none.
    ends: Vec<Result<u32, UrlError>>,
    as_typed: OnceLock<Paths>,
    /// `None` if it would be the same as `as_typed`.
    canonical: OnceLock<Option<Paths>>,
}

impl UrlList {
    /// An empty list for the URLs of `site`.
    pub fn new(site: Site) -> Self {
        Self {
            site,
            text: vec![0; BLOCK],
            ends: Vec::new(),
            as_typed: OnceLock::new(),
            canonical: OnceLock::new(),
        }
    }

    /// The site that the URLs belong to.
    pub fn site(&self) -> &Site {
        &self.site
    }

    /// Appends a URL, valid or not.
    pub fn push(&mut self, url: &str) {
        self.extend([Window::copy(url.as_bytes(), &mut Vec::new())].into_iter());
    }

    pub(crate) fn extend<'a>(&mut self, urls: impl Iterator<Item = Window<'a>>) {
        (self.as_typed, self.canonical) = Default::default();
        self.text.truncate(self.text.len() - BLOCK);
        let mut scratch = Vec::new();
        for url in urls {
            self.ends.push(self.site.path(url, Escaping::AsTyped, &mut scratch).map(|path| {
                self.text.extend_from_slice(path.bytes());
                self.text.len() as u32
            }));
        }
        Window::pad(&mut self.text);
    }

    /// How many URLs there are, valid or not.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// How many have a verdict.
    pub(crate) fn checked(&self) -> usize {
        self.ends.iter().filter(|end| end.is_ok()).count()
    }

    #[cfg(feature = "wasm")]
    pub(crate) fn weight(&self) -> usize {
        self.text.capacity() + 2 * self.text.len() + 32 * self.len()
    }

    fn typed_paths(&self) -> impl Iterator<Item = Result<Window<'_>, UrlError>> {
        let (text, mut start) = (Window::padded(&self.text), 0);
        self.ends.iter().map(move |end| {
            end.map(|end| text.slice(std::mem::replace(&mut start, end as usize)..end as usize))
        })
    }

    /// Hands over each valid URL's path. For one pass, this is quicker than sorting them.
    pub(crate) fn each_path(&self, escaping: Escaping, mut take: impl FnMut(Window)) {
        let mut scratch = Vec::new();
        for path in self.typed_paths().flatten() {
            take(if escaping == Escaping::AsTyped || is_plain_text(path) {
                path
            } else {
                scratch.clear();
                normalize(path, Side::Path, escaping, &mut scratch);
                Window::pad(&mut scratch)
            });
        }
    }

    pub(crate) fn paths(&self, escaping: Escaping) -> &Paths {
        let canonical = || {
            let (mut text, mut ranges) =
                (Vec::with_capacity(self.text.len()), Vec::with_capacity(self.len()));
            for path in self.typed_paths() {
                let start = text.len();
                ranges.push(path.map(|path| {
                    normalize(path, Side::Path, Escaping::Canonical, &mut text);
                    start..text.len()
                }));
            }
            let padded = Window::pad(&mut text);
            let differs =
                padded.len() != self.text.len() - BLOCK || !padded.has_at(0, Window::padded(&self.text));
            differs
                .then(|| Paths::new(ranges.into_iter().map(|range| range.map(|range| padded.slice(range)))))
        };
        let own = if escaping == Escaping::Canonical {
            self.canonical.get_or_init(canonical).as_ref()
        } else {
            None
        };
        own.unwrap_or_else(|| self.as_typed.get_or_init(|| Paths::new(self.typed_paths())))
    }
}
