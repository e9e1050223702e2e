//! Regular expressions that find crawlers' names in a User-Agent header, and never a browser.

use super::PER_LINE;
use crate::crawler::header::{ENGINES, KINDS, is_any};
use crate::vetting::{checked_name, expand_purposes};
use crate::{Agent, Crawler, Obeys, Refusal};

/// What may follow a name: a gap, which some crawlers write as `+`, or a version.
pub const AFTER: &str = "([/ ;(),:+]|[-_][0-9][.]|$)";
/// `TelegramBot (like TwitterBot)` is not Twitterbot.
const ANYWHERE: &str = "(^|[ ;(),+])(?<!like[ +])";

/// Where a header states whose it is.
pub const LEADING: &str = "^|compatible[;,]";
/// A product with a version. Apps that are built on Chrome, such as `Code`, put theirs before Chrome's.
const LATE_PRODUCT: &str = "^(?>.*Chrome/|).*[0-9)][ +](?=[^ /;]+/[0-9])";
/// A web or mail address, which no browser gives.
pub const CONTACT: &str = "(://|@[a-z0-9-]+[.])";
/// What comes before any product but the first.
pub const PRODUCT_START: &str = "([;(),]|[0-9][ +])";
/// Browsers that add their name to another's header.
const BROWSERS: &str = "Edg EdgA EdgiOS OPR CriOS FxiOS Chromium Vivaldi Brave YaBrowser SamsungBrowser UCBrowser \
    Silk GSA DuckDuckGo SeaMonkey Presto";

/// Whether the name can be trusted anywhere in a header. `Code` may be an app or a phone.
fn is_distinctive(name: &str) -> bool {
    let is_compound = name.contains('-') && Crawler::named(name.as_bytes()).is_some();
    is_compound || Agent::new(&format!("Mozilla/5.0 Gecko/1 {name}")).name() == name
}

pub fn engines() -> String {
    ENGINES.replace(' ', "|")
}

/// The start of any product in a header that is no browser's, since it has no engine or gives a contact address.
fn outside_browsers() -> String {
    format!("^(Mozilla(?!.*({}))|(?=.*{CONTACT})).*{PRODUCT_START}", engines())
}

/// Names as parts of an expression, by where in a header they can be trusted.
#[derive(Default)]
pub struct Names {
    /// Anywhere.
    pub distinctive: Vec<String>,
    /// Where no browser has the name of an app or a phone.
    pub ordinary: Vec<String>,
    /// Only where a header states whose it is.
    pub kinds: Vec<String>,
}

impl Names {
    pub fn sorted(agents: &[&str]) -> Result<Self, Refusal> {
        let mut names = Self::default();
        for value in expand_purposes("agents", agents)? {
            let is_control =
                Crawler::named(value.as_bytes()).is_some_and(|known| known.obeys == Obeys::Control);
            if is_control && !agents.contains(&value) {
                continue;
            }
            let agent = Agent::new(checked_name("agents", value)?);
            let name = agent.name();
            if is_any(name.as_bytes(), BROWSERS) || Agent::new(&format!("{name}/1")).name() == "*" {
                return Err(Refusal::of(
                    "agents",
                    value,
                    "is part of a browser's header. Pass a crawler's name",
                ));
            }
            // Many crawlers call themselves a `spider`, and are not the one of that name.
            let list = if is_any(name.as_bytes(), KINDS) {
                &mut names.kinds
            } else if is_distinctive(name) {
                &mut names.distinctive
            } else {
                &mut names.ordinary
            };
            list.push(name.replace('.', "\\.").replace(' ', "\\W"));
        }
        Ok(names)
    }

    /// Case-insensitive expressions, in the syntax that Apache and nginx share.
    pub fn expressions(&self) -> Vec<String> {
        let places = [
            (ANYWHERE.to_string(), &self.distinctive),
            (format!("({LEADING}|{LATE_PRODUCT}|{})[ +]*", outside_browsers()), &self.ordinary),
            (format!("({LEADING})[ +]*"), &self.kinds),
        ];
        let mut found = Vec::new();
        for (before, names) in places {
            for line in names.chunks(PER_LINE) {
                found.push(format!("{before}({}){AFTER}", line.join("|")));
            }
        }
        found
    }
}
