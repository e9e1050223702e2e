//! Regular expressions that find crawlers' names in a User-Agent header, and never a browser.

use super::PER_LINE;
use crate::crawler::header::{ENGINES, KINDS, is_any};
use crate::vetting::checked_name;
use crate::{Agent, Crawler, Refusal};

/// What may follow a name: a gap, which some crawlers write as `+`, or a version.
const AFTER: &str = "([/ ;(),:+]|[-_][0-9][.]|$)";
/// `TelegramBot (like TwitterBot)` is not Twitterbot.
const ANYWHERE: &str = "(^|[ ;(),+])(?<!like[ +])";

/// Whether the name can be trusted anywhere in a header. `Code` or `Spider` may be an app or a phone.
fn is_distinctive(name: &str) -> bool {
    let is_compound = name.contains('-') && Crawler::named(name.as_bytes()).is_some();
    let stands_out = Agent::new(&format!("Mozilla/5.0 Gecko/1 {name}")).name() == name;
    is_compound || (stands_out && !is_any(name.as_bytes(), KINDS))
}

/// Where any name can be trusted: first, after `compatible`, or starting a product in a header that only poses
/// as a browser's, since it has no engine or gives a contact address.
fn trusted_places() -> String {
    let engines = ENGINES.replace(' ', "|");
    let posing = format!("^Mozilla((?!.*({engines}))|(?=.*(://|@[a-z0-9-]+[.])))");
    format!("(^|compatible[;,]|{posing}.*([;(),]|[0-9][ +]))[ +]*")
}

/// Case-insensitive expressions, in the syntax that both servers share.
pub fn expressions(agents: &[&str]) -> Result<Vec<String>, Refusal> {
    let (mut distinctive, mut ordinary) = (Vec::new(), Vec::new());
    for value in agents {
        let agent = Agent::new(checked_name("agents", value)?);
        let name = agent.name();
        if Agent::new(&format!("{name}/1")).name() == "*" {
            return Err(Refusal::of("agents", value, "is part of a browser's header. Pass a crawler's name"));
        }
        let pattern = name.replace('.', "\\.").replace(' ', "\\W");
        if is_distinctive(name) { &mut distinctive } else { &mut ordinary }.push(pattern);
    }
    let mut found = Vec::new();
    for (before, names) in [(ANYWHERE, &distinctive), (&trusted_places(), &ordinary)] {
        for line in names.chunks(PER_LINE) {
            found.push(format!("{before}({}){AFTER}", line.join("|")));
        }
    }
    Ok(found)
}
