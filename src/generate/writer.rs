//! Decides which crawler is in which group, and writes the file.

use foldhash::HashSet;

use super::glob::add;
use super::remarks::{comment_lines, refusals, usage_lines};
use super::rules::Rules;
use super::values::{listed, listed_sitemaps, sitemap_url};
use super::{Access, MAX_VALUES, Policy, line, preset};
use crate::lint::near_crawler;
use crate::robots::TRAINING_NAME;
use crate::vetting::{check_meant, checked_name, purpose_members};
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

    /// The crawlers that `policy` speaks of on their own, which a purpose therefore leaves out.
    fn singled_out(policy: &Policy) -> Self {
        let lists = policy.groups.iter().map(|group| &group.agents);
        let lists = lists.chain([&policy.only_agents, &policy.block_agents]);
        let mut names = Self::default();
        for value in lists.flatten().filter(|value| !value.contains('@')) {
            names.add(Agent::new(value).name());
        }
        for family in policy.block_agents.iter().filter_map(|value| family(value)) {
            for crawler in CRAWLERS.iter().filter(|crawler| crawler.shares_operator(family)) {
                names.add(crawler.name);
            }
        }
        // Blocking this name would take back the consent.
        if policy.usage.ai_train == Some(true) {
            names.add(TRAINING_NAME);
        }
        names
    }

    fn add(&mut self, name: &str) -> bool {
        self.0.insert(name.to_ascii_lowercase())
    }

    /// A `User-agent` line, unless the crawler has one.
    fn write(&mut self, text: &mut String, name: &str) {
        if self.add(name) {
            line(text, "User-agent", name);
        }
    }

    /// The `User-agent` lines for a field. A crawler that an earlier field named is skipped if that is `fine`.
    fn lines(
        &mut self,
        field: &str,
        values: &[&str],
        fine: bool,
        singled_out: &Self,
    ) -> Result<String, Refusal> {
        const TAKEN: &str = "already has other rules. Name each crawler once";
        let (earlier, mut text) = (Self(self.0.clone()), String::new());
        for value in values {
            let members = purpose_members(field, value)?;
            if !members.is_empty() {
                if !fine && members.iter().all(|crawler| earlier.has(crawler.name)) {
                    return Err(Refusal::of(field, value, TAKEN));
                }
                for crawler in members.iter().filter(|crawler| !singled_out.has(crawler.name)) {
                    self.write(&mut text, crawler.name);
                }
                continue;
            }
            let agent = Agent::new(checked_name(field, value)?);
            let name = agent.name();
            check_meant(field, value, name)?;
            check_spelling(field, value)?;
            if !fine && earlier.has(name) {
                return Err(Refusal::of(field, value, TAKEN));
            }
            self.write(&mut text, name);
        }
        Ok(text)
    }

    /// An operator's name, such as `Yandex`, means all its robots. This names those that do not answer to it.
    fn complete_families(&mut self, text: &mut String, values: &[&str]) {
        for family in values.iter().filter_map(|value| family(value)) {
            for crawler in CRAWLERS.iter().filter(|crawler| crawler.shares_operator(family)) {
                if Agent::new(crawler.name).chain().all(|name| name != family) {
                    self.write(text, crawler.name);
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

/// The operator, if `value` is the name that stands for all its robots.
pub(crate) fn family(value: &str) -> Option<&'static str> {
    let agent = Agent::new(value);
    Some(agent.dialect().choices().operator).filter(|operator| agent.name().eq_ignore_ascii_case(operator))
}

fn group(text: &mut String, agents: &str, rules: &str) {
    if !agents.is_empty() {
        *text += &format!("\n{agents}{rules}");
    }
}

/// The file that does what `policy` says. A value that cannot be written safely is refused.
pub fn generate(policy: &Policy) -> Result<String, Refusal> {
    let Policy { shared, block_agents, block_presets, only_agents, groups, sitemaps, usage, comment } =
        policy;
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
    // A named group inherits nothing from `*`, so each states the preferences.
    let stated = usage_lines(*usage);
    let common = common.lines(only)? + &stated;
    let closed = format!("{CLOSED}{}", usage_lines(refusals(*usage)));
    let singled_out = Named::singled_out(policy);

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
        let agents = named.lines(&field, &one.agents, false, &singled_out)?;
        group(&mut body, &agents, &(rules.lines(only)? + &stated));
        check_size(&body)?;
    }
    let mut admitted = named.lines("only_agents", only_agents, true, &singled_out)?;
    let mut blocked = named.lines("block_agents", block_agents, false, &singled_out)?;
    named.complete_families(&mut admitted, only_agents);
    named.complete_families(&mut blocked, block_agents);
    group(&mut body, &admitted, &common);
    for &purpose in block_presets {
        preset(purpose)
            .filter(|name| !singled_out.has(name))
            .for_each(|name| named.write(&mut blocked, name));
    }
    group(&mut body, &blocked, &closed);

    let mut text = comment_lines(comment) + "User-agent: *\n";
    for crawler in CRAWLERS {
        if named.strays(crawler, only || shared.block_everything) {
            named.write(&mut text, crawler.name);
        }
    }
    text += if only { &closed } else { &common };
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
pub(crate) fn check_spelling(field: &str, value: &str) -> Result<(), Refusal> {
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
