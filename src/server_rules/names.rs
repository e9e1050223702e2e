//! Regular expressions that find crawlers' names in a User-Agent header, and never a browser.

use super::PER_LINE;
use crate::crawler::header::{ENGINES, KINDS, is_any};
use crate::vetting::checked_name;
use crate::{Agent, Crawler, Refusal};

/// What may follow a name: a gap, which some crawlers write as `+`, or a version.
const AFTER: &str = "([/ ;(),:+]|[-_][0-9][.]|$)";
/// `TelegramBot (like TwitterBot)` is not Twitterbot.
const ANYWHERE: &str = "(^|[ ;(),+])(?<!like[ +])";

/// Where a header states whose it is.
const LEADING: &str = "^|compatible[;,]";
/// A product with a version. Apps that are built on Chrome, such as `Code`, put theirs before Chrome's.
const LATE_PRODUCT: &str = "^(?>.*Chrome/|).*[0-9)][ +](?=[^ /;]+/[0-9])";
/// Browsers that add their name to another's header.
const BROWSERS: &str = "Edg EdgA EdgiOS OPR CriOS FxiOS Chromium Vivaldi Brave YaBrowser SamsungBrowser UCBrowser \
    Silk GSA DuckDuckGo SeaMonkey Presto";

/// Whether the name can be trusted anywhere in a header. `Code` may be an app or a phone.
fn is_distinctive(name: &str) -> bool {
    let is_compound = name.contains('-') && Crawler::named(name.as_bytes()).is_some();
    is_compound || Agent::new(&format!("Mozilla/5.0 Gecko/1 {name}")).name() == name
}

/// The start of any product in a header that is no browser's, since it has no engine or gives a contact address.
fn outside_browsers() -> String {
    let engines = ENGINES.replace(' ', "|");
    format!("^(Mozilla(?!.*({engines}))|(?=.*(://|@[a-z0-9-]+[.]))).*([;(),]|[0-9][ +])")
}

/// Case-insensitive expressions, in the syntax that both servers share.
pub fn expressions(agents: &[&str]) -> Result<Vec<String>, Refusal> {
    let (mut distinctive, mut ordinary, mut kinds) = (Vec::new(), Vec::new(), Vec::new());
    for value in agents {
        let agent = Agent::new(checked_name("agents", value)?);
        let name = agent.name();
        if is_any(name.as_bytes(), BROWSERS) || Agent::new(&format!("{name}/1")).name() == "*" {
            return Err(Refusal::of("agents", value, "is part of a browser's header. Pass a crawler's name"));
        }
        // Many crawlers call themselves a `spider`, and are not the one of that name.
        let names = if is_any(name.as_bytes(), KINDS) {
            &mut kinds
        } else if is_distinctive(name) {
            &mut distinctive
        } else {
            &mut ordinary
        };
        names.push(name.replace('.', "\\.").replace(' ', "\\W"));
    }
    let places = [
        (ANYWHERE.to_string(), distinctive),
        (format!("({LEADING}|{LATE_PRODUCT}|{})[ +]*", outside_browsers()), ordinary),
        (format!("({LEADING})[ +]*"), kinds),
    ];
    let mut found = Vec::new();
    for (before, names) in places {
        for line in names.chunks(PER_LINE) {
            found.push(format!("{before}({}){AFTER}", line.join("|")));
        }
    }
    Ok(found)
}
