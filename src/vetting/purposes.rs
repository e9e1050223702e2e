//! Names that stand for all the known crawlers with a purpose, such as `@search`.

use foldhash::HashSet;

use super::Refusal;
use crate::bytes::eq_ignore_case;
use crate::{CRAWLERS, Crawler};

const CHOICES: &str = "@ai, @ai-training, @ai-search, @ai-assistant, @search, @seo, @social, @ads, @archive, @scraper or @other";

/// The crawlers that `value` stands for. There are none if it is one crawler's name.
pub(crate) fn purpose_members(field: &str, value: &str) -> Result<Vec<&'static Crawler>, Refusal> {
    let name = value.trim_ascii();
    let word = name.strip_prefix('@').unwrap_or(name);
    let is_word = |purpose: &str| eq_ignore_case(purpose.as_bytes(), word.as_bytes());
    let is_ai = |crawler: &Crawler| crawler.purpose.name().starts_with("ai-");
    let members: Vec<_> = CRAWLERS
        .iter()
        .filter(|crawler| is_word(crawler.purpose.name()) || (is_word("ai") && is_ai(crawler)))
        .collect();
    match (name.starts_with('@'), members.first()) {
        (true, Some(_)) => Ok(members),
        (true, None) => Err(Refusal::of(field, value, &format!("is no known purpose. Write {CHOICES}"))),
        // The other purposes are plain words, which a bot may well be called.
        (false, Some(crawler)) if is_ai(crawler) => {
            let why = format!("is a purpose, not a crawler. Write \"@{}\"", word.to_ascii_lowercase());
            Err(Refusal::of(field, value, &why))
        }
        (false, _) => Ok(Vec::new()),
    }
}

/// `names` in order, with each purpose replaced by its crawlers, and without repeats in any letter case.
pub(crate) fn expand_purposes<'a>(field: &str, names: &[&'a str]) -> Result<Vec<&'a str>, Refusal> {
    let (mut seen, mut expanded) = (HashSet::default(), Vec::new());
    for &value in names {
        let members = purpose_members(field, value)?;
        let alone = members.is_empty().then_some(value);
        for name in members.iter().map(|crawler| crawler.name).chain(alone) {
            if seen.insert(name.to_ascii_lowercase()) {
                expanded.push(name);
            }
        }
    }
    Ok(expanded)
}
