//! Finds crawlers by what people call them.

use super::{CRAWLERS, Crawler};

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_ascii_lowercase)
}

impl Crawler {
    /// The crawlers whose name, operator, products or purpose fit every word of `query`, in any case.
    ///
    /// The crawler of that very name comes first, and then the major ones. If none fits, a header or a
    /// label such as `Googlebot Smartphone` finds its crawler.
    ///
    /// ```
    /// use robotlens::Crawler;
    ///
    /// assert_eq!(Crawler::search("gemini")[0].name, "Google-Extended");
    /// ```
    pub fn search(query: &str) -> Vec<&'static Self> {
        let query = query.trim().to_ascii_lowercase();
        let wanted: Vec<_> = words(&query).collect();
        if wanted.is_empty() && !query.is_empty() {
            return Vec::new();
        }
        let mut found: Vec<_> = CRAWLERS.iter().filter(|crawler| crawler.fits(&wanted)).collect();
        if found.is_empty() {
            found.extend(Self::identify(&query));
        }
        found.sort_by_cached_key(|crawler| {
            let name = crawler.name.to_ascii_lowercase();
            // Whoever types "openai" wants that company's main crawler, not the little-used name `OpenAI`.
            let is_meant = name == query && crawler.operator != Some(crawler.name);
            (!is_meant, !crawler.major, crawler.successor.is_some(), !name.starts_with(&query))
        });
        found
    }

    /// A name runs its words together, so any part of it counts. Elsewhere only a word's start does.
    fn fits(&self, wanted: &[String]) -> bool {
        let name = self.name.to_ascii_lowercase();
        let facts = [self.operator, self.products, Some(self.purpose.name()), Some(self.purpose.describe())];
        let known: Vec<_> = facts.into_iter().flatten().flat_map(words).collect();
        wanted.iter().all(|word| name.contains(word) || known.iter().any(|fact| fact.starts_with(word)))
    }
}
