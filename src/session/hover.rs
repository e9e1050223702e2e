//! Explanations of what is under the pointer.

use super::Session;
use super::directives::describe_key;
use crate::Rule;
use crate::crawler::{Agent, Crawler, Obeys};
use crate::syntax::{Directive, Key, Span};
use crate::wording::{count, quote};

/// An explanation, in plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hover {
    /// What it is about.
    pub span: Span,
    /// Its heading.
    pub title: String,
    /// The rest.
    pub paragraphs: Vec<String>,
    /// The address of a page that says more.
    pub docs: Option<&'static str>,
}

impl Session {
    /// Explains the directive at an offset.
    pub fn hover(&mut self, at: u32) -> Option<Hover> {
        let line = self.line_at(at).filter(|line| (line.content.start..=line.content.end).contains(&at))?;
        let directive = line.directive.filter(|directive| directive.key != Key::Unknown)?;
        let value = self.robots.source().text(directive.value).into_owned();
        let mut hover = Hover {
            span: line.content,
            title: directive.key.name().into(),
            paragraphs: Vec::new(),
            docs: None,
        };
        match directive.key {
            Key::Allow | Key::Disallow => {
                let opens = directive.key == Key::Disallow
                    && value.is_empty()
                    && self.agent.dialect().choices().empty_disallow_allows;
                hover.title = if opens {
                    format!(
                        "Allows every path: {} reads an empty Disallow as \"Allow: /\"",
                        self.agent.name()
                    )
                } else {
                    describe_rule(directive.key == Key::Allow, &value)
                };
                hover.paragraphs.extend(self.effect(&directive));
            }
            Key::UserAgent if !value.is_empty() => describe_agent(&value, &mut hover),
            key => hover.paragraphs.push(format!("{}.", describe_key(key))),
        }
        Some(hover)
    }

    /// What a rule does to the session's URLs.
    fn effect(&mut self, rule: &Directive) -> Option<String> {
        let crawler =
            if self.agent.name() == "*" { "crawlers without a group" } else { self.agent.name() }.to_owned();
        let Some(&(Rule { line, .. }, decides)) = self.decides(rule.name).first() else {
            return (!rule.value.is_empty()).then(|| format!("It does not apply to {crawler}."));
        };
        let set = self.compiled();
        let own = set.only(|rule| set.rules[rule].line == line);
        let (mut matches, paths) = (0, Some(self.paths()).filter(|_| !self.urls.is_empty())?);
        let exempt = paths.exempt(&set);
        for rule in &own.rules {
            paths.each_match(own.pattern(rule), |run| {
                matches += run.filter(|place| !exempt.contains(place)).count()
            });
        }
        let lost = matches - decides as usize;
        let decides = format!("For {crawler}, it decides {} in the list", count(decides as usize, "URL"));
        Some(match lost {
            0 => format!("{decides}."),
            lost => format!("{decides}. It loses {} to stronger rules.", count(lost, "other URL")),
        })
    }
}

fn describe_rule(allow: bool, pattern: &str) -> String {
    let verb = if allow { "Allows" } else { "Blocks" };
    let body = pattern.strip_suffix('$').unwrap_or(pattern);
    let anchored = body.len() < pattern.len() && !body.ends_with('*');
    let mut literals = body.split('*');
    let head = literals.next().unwrap_or_default();
    let literals: Vec<_> = literals.filter(|literal| !literal.is_empty()).collect();
    if pattern.is_empty() {
        return format!("{verb} nothing, because it is empty");
    } else if !pattern.starts_with(['/', '*']) {
        return format!("{verb} nothing, because every path starts with \"/\"");
    } else if anchored && literals.is_empty() {
        return format!("{verb} exactly the path {}, with no query", quote(head));
    }
    let mut clauses = Vec::from_iter((head.len() > 1).then(|| format!("starts with {}", quote(head))));
    for (at, literal) in literals.iter().enumerate() {
        let relation = if anchored && at + 1 == literals.len() { "ends in" } else { "contains" };
        clauses.push(format!("{relation} {}", quote(literal)));
    }
    if clauses.is_empty() {
        format!("{verb} every path")
    } else {
        format!("{verb} every path that {}", clauses.join(", then "))
    }
}

fn describe_agent(value: &str, hover: &mut Hover) {
    let say = &mut hover.paragraphs;
    let Some(crawler) = Crawler::identify(value) else {
        hover.title = value.chars().take(80).collect();
        let text = if value == "*" {
            "Every crawler that no group names. A crawler with a group of its own ignores this one."
        } else {
            "Not a crawler that robotlens knows. If it obeys robots.txt, it follows this group and ignores \"*\"."
        };
        return say.push(text.into());
    };
    (hover.title, hover.docs) = (crawler.name.into(), crawler.docs);
    let purpose = crawler.purpose.describe();
    say.push(crawler.operator.map_or_else(
        || format!("Used for {purpose}."),
        |operator| format!("Run by {operator}, for {purpose}."),
    ));
    let obeys = match crawler.obeys {
        Obeys::Yes => "It obeys robots.txt.",
        Obeys::No => "It does not obey robots.txt. Only the server can refuse it.",
        Obeys::Sometimes => "It does not always obey robots.txt.",
        Obeys::Unknown => "Whether it obeys robots.txt is not known.",
        Obeys::Control => "This name fetches nothing. Its rules say how pages may be used.",
    };
    let delay = crawler
        .crawl_delay
        .map_or("", |honours| if honours { " It honours Crawl-delay." } else { " It ignores Crawl-delay." });
    say.push(format!("{obeys}{delay}"));
    let fallbacks: Vec<_> = Agent::new(crawler.name).chain().skip(1).map(quote).collect();
    say.push(match &fallbacks[..] {
        [] => "Only a group that names it applies to it.".into(),
        names => format!("Without a group of its own, the group of {} applies.", names.join(", or else of ")),
    });
    say.extend(
        crawler.successor.map(|successor| format!("This name is retired. Its successor is {successor}.")),
    );
}
