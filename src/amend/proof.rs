//! Checks that an edit leaves alone every crawler that it was not about.

use super::Consent;
use super::leave::PLACEHOLDER;
use super::targets::{Names, Targets, first_word, is_named};
use crate::analysis::meant_crawlers;
use crate::robots::TRAINING_NAME;
use crate::syntax::{Key, vocabulary};
use crate::wording::{kibibytes, quote};
use crate::{Agent, CRAWLERS, Crawler, Dialect, Refusal, Robots, diff};

/// `*`, the crawlers that the files name, and the known ones.
pub fn everyone(files: [&Robots; 2]) -> Vec<Agent> {
    let mut agents = meant_crawlers(files);
    agents.extend(CRAWLERS.iter().map(|crawler| Agent::new(crawler.name)));
    let mut seen = Names::default();
    agents.retain(|agent| seen.add(agent.name()));
    agents
}

pub fn check(before: &Robots, after: &Robots, targets: &Targets, usage: [Consent; 3]) -> Result<(), Refusal> {
    if is_too_large(after) && !is_too_large(before) {
        return Err(too_large());
    }
    let mut asked = Names::default();
    asked.add(PLACEHOLDER);
    for agent in targets.block.iter().chain(&targets.unblock) {
        asked.add(agent.name());
        asked.add(first_word(agent));
    }
    let is_asked = |agent: &Agent| {
        let name = agent.name();
        let follows = |leader| (leader == "*" || name.ends_with('*')) && asked.has(leader);
        asked.has(name)
            || Crawler::identify(name).is_some_and(|known| asked.has(known.name))
            // `*` and a family's name stand for crawlers that cannot all be listed.
            || (!is_named(before, agent) && {
                let obeyed = before.select(agent).name;
                agent.chain().take_while(|&name| Some(name) != obeyed).chain(obeyed).any(follows)
            })
    };
    let mut others = everyone([before, after]);
    others.retain(|agent| !is_asked(agent));
    let changes = diff(before, after, Some(others), None);

    let uses = vocabulary(Key::ContentSignal).0.into_iter().zip(usage);
    let mut expected: Vec<_> =
        uses.filter(|(_, consent)| *consent != Consent::Keep).map(|(name, _)| name).collect();
    if !expected.is_empty() {
        // For a huge file, `diff` lists the lines instead of what they say.
        expected.extend(["content-signal", "content-usage"]);
    }
    expected.extend(asked.has(TRAINING_NAME).then_some("ai-train"));
    let unexpected = changes.directives.iter().find(|change| !expected.contains(&change.directive.as_str()));
    let problem = match (changes.crawlers.first(), unexpected) {
        (Some(changed), _) => format!("would also change what {} may fetch", quote(&changed.agents[0])),
        (_, Some(change)) => format!("would also change the {} of other crawlers", change.directive),
        _ if changes.equivalent != Some(true) => "cannot be proved to leave the other crawlers alone".into(),
        _ => return Ok(()),
    };
    Err(refusal(before, &problem))
}

/// Why no edit gave `agent` what was asked for.
pub fn inseparable(file: &Robots, agent: &Agent) -> Refusal {
    refusal(file, &format!("cannot tell {} from another name that starts the same way", quote(agent.name())))
}

fn refusal(file: &Robots, problem: &str) -> Refusal {
    if is_too_large(file) {
        return too_large();
    }
    Refusal::File(format!("The edit {problem}. Fix the file's warnings first, or edit it by hand."))
}

fn is_too_large(file: &Robots) -> bool {
    file.source().saved_len() > Dialect::tightest(|cuts| cuts.file).0
}

pub fn too_large() -> Refusal {
    let (limit, dialect) = Dialect::tightest(|cuts| cuts.file);
    let (size, operator) = (kibibytes(limit), dialect.choices().operator);
    Refusal::TooLarge(format!("The file would pass the {size} that {operator} reads. Shorten it first."))
}
