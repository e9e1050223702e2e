//! Decides which crawler is in which group, and writes the file.

use foldhash::HashSet;

use super::glob::add;
use super::rules::Rules;
use super::values::{listed, listed_sitemaps, sitemap_url};
use super::{Access, MAX_VALUES, Policy, line, preset};
use crate::lint::near_crawler;
use crate::vetting::{check_meant, checked_name};
use crate::wording::{count, kibibytes};
use crate::{Agent, CRAWLERS, Crawler, Dialect, Obeys, Refusal};

const CLOSED: &str = "Disallow: /\n";

/// The crawlers that have a group so far, in lower case.
#[derive(Default)]
struct Named(HashSet<String>);

impl Named {
    fn has(&self, name: &str) -> bool {
        self.0.contains(&name.to_ascii_lowercase())
    }

    /// A `User-agent` line, unless the crawler has one.
    fn write(&mut self, text: &mut String, name: &str) {
        if self.0.insert(name.to_ascii_lowercase()) {
            line(text, "User-agent", name);
        }
    }

    /// The `User-agent` lines for a field. A crawler that an earlier field named is skipped if that is `fine`.
    fn lines(&mut self, field: &str, values: &[&str], fine: bool) -> Result<String, Refusal> {
        let (earlier, mut text) = (Self(self.0.clone()), String::new());
        for value in values {
            let agent = Agent::new(checked_name(field, value)?);
            let name = agent.name();
            check_meant(field, value, name)?;
            check_spelling(field, value)?;
            if !fine && earlier.has(name) {
                return Err(Refusal::of(field, value, "already has other rules. Name each crawler once"));
            }
            self.write(&mut text, name);
        }
        Ok(text)
    }

    /// An operator's name, such as `Yandex`, means all its robots. This names those that do not answer to it.
    fn complete_families(&mut self, text: &mut String, values: &[&str]) {
        for agent in values.iter().map(|value| Agent::new(value)) {
            let family = agent.dialect().choices().operator;
            if agent.name().eq_ignore_ascii_case(family) {
                for crawler in CRAWLERS.iter().filter(|crawler| crawler.shares_operator(family)) {
                    if Agent::new(crawler.name).chain().all(|name| name != family) {
                        self.write(text, crawler.name);
                    }
                }
            }
        }
    }

    /// Whether a crawler would miss the `*` group by following another operator's, or by ignoring a `closed` one.
    fn strays(&self, crawler: &Crawler, closed: bool) -> bool {
        let agent = Agent::new(crawler.name);
        match agent.chain().find(|&name| name == "*" || self.has(name)) {
            Some(name) => name != "*" && !crawler.shares_operator(name),
            None => closed && crawler.obeys != Obeys::Control,
        }
    }
}

fn group(text: &mut String, agents: &str, rules: &str) {
    if !agents.is_empty() {
        *text += &format!("\n{agents}{rules}");
    }
}

/// The file that does what `policy` says. A value that cannot be written safely is refused.
pub fn generate(policy: &Policy) -> Result<String, Refusal> {
    let Policy { shared, block_agents, block_presets, only_agents, groups, sitemaps } = policy;
    let sitemaps: Vec<_> = sitemaps.iter().flat_map(|line| listed_sitemaps(line)).collect();
    let mut values = count_values(shared) + block_agents.len() + only_agents.len() + sitemaps.len();
    for group in groups {
        values += group.agents.len() + count_values(&group.access);
    }
    if values > MAX_VALUES {
        return Err(Refusal::TooLarge(format!(
            "The policy has more than {}. Use folders or patterns.",
            count(MAX_VALUES, "value")
        )));
    }
    let only = !only_agents.is_empty();
    let mut common = Rules::default();
    common.add(shared, "", false)?;
    let common = common.lines(only)?;

    let (mut named, mut body) = (Named::default(), String::new());
    for (index, one) in groups.iter().enumerate() {
        let place = format!("groups[{index}].");
        let field = format!("{place}agents");
        if one.agents.is_empty() {
            return Err(Refusal::of(&field, "", "is empty. Name a crawler"));
        }
        let mut rules = Rules::default();
        rules.add(shared, "", true)?;
        rules.add(&one.access, &place, false)?;
        group(&mut body, &named.lines(&field, &one.agents, false)?, &rules.lines(only)?);
        check_size(&body)?;
    }
    let mut admitted = named.lines("only_agents", only_agents, true)?;
    let mut blocked = named.lines("block_agents", block_agents, false)?;
    named.complete_families(&mut admitted, only_agents);
    named.complete_families(&mut blocked, block_agents);
    group(&mut body, &admitted, &common);
    for &purpose in block_presets {
        preset(purpose).for_each(|name| named.write(&mut blocked, name));
    }
    group(&mut body, &blocked, CLOSED);

    let mut text = String::from("User-agent: *\n");
    for crawler in CRAWLERS {
        if named.strays(crawler, only || shared.block_everything) {
            named.write(&mut text, crawler.name);
        }
    }
    text += if only { CLOSED } else { &common };
    text += &body;
    if !sitemaps.is_empty() {
        text.push('\n');
    }
    let mut urls = Vec::new();
    for sitemap in sitemaps {
        add(&mut urls, sitemap_url(sitemap)?);
    }
    urls.iter().for_each(|url| line(&mut text, "Sitemap", url));
    check_size(&text)?;
    Ok(text)
}

/// After a slip in its name, a crawler would get other rules than were meant for it.
fn check_spelling(field: &str, value: &str) -> Result<(), Refusal> {
    match near_crawler(value.trim_ascii().as_bytes()).filter(|_| Crawler::identify(value).is_none()) {
        Some(meant) => {
            let why = format!("is no known crawler, and would not reach {0}. Write \"{0}\"", meant.name);
            Err(Refusal::of(field, value, &why))
        }
        None => Ok(()),
    }
}

fn count_values(access: &Access) -> usize {
    access.block.iter().chain(&access.allow).map(|&(part, line)| listed(part, line).len()).sum()
}

fn check_size(text: &str) -> Result<(), Refusal> {
    let (limit, dialect) = Dialect::tightest(|cuts| cuts.file);
    if text.len() > limit {
        let (size, operator) = (kibibytes(limit), dialect.choices().operator);
        return Err(Refusal::TooLarge(format!(
            "The file would pass the {size} that {operator} reads. Use fewer rules or groups."
        )));
    }
    Ok(())
}
