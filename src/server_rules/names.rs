//! Regular expressions that find crawlers' names in a User-Agent header, and never a browser.

use super::PER_LINE;
use crate::vetting::checked_name;
use crate::{Agent, Crawler, Refusal};

/// Words in browsers' headers, beyond the products that the header reader knows.
const BROWSER_WORDS: [&str; 6] = ["Chrome", "Edge", "AppleWebKit", "Android", "Windows", "Mobile"];
const ORDINARY_WORDS: [&str; 5] = ["bot", "robot", "spider", "crawl", "crawler"];

fn is_among(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(name))
}

/// Whether the name can be trusted anywhere in a header. `Code` or `Spider` may be an app or a phone.
fn is_distinctive(name: &str) -> bool {
    let is_compound = name.contains('-') && Crawler::named(name.as_bytes()).is_some();
    is_compound
        || (Agent::new(&format!("Mozilla/5.0 {name}")).name() == name && !is_among(name, &ORDINARY_WORDS))
}

/// Case-insensitive expressions, in the syntax that both servers share.
pub fn expressions(agents: &[&str]) -> Result<Vec<String>, Refusal> {
    let (mut anywhere, mut leading) = (Vec::new(), Vec::new());
    for value in agents {
        let name = checked_name("agents", value)?;
        if is_among(name, &BROWSER_WORDS) || Agent::new(&format!("{name}/1")).name() == "*" {
            return Err(Refusal::of("agents", value, "is part of a browser's header. Pass a crawler's name"));
        }
        if is_distinctive(name) { &mut anywhere } else { &mut leading }.push(name);
    }
    let mut found = Vec::new();
    for (start, names) in [("(^|[ ;(,])", &anywhere), ("(^|compatible; ?)", &leading)] {
        for line in names.chunks(PER_LINE) {
            let choices = line.join("|").replace('.', "\\.");
            found.push(format!("{start}({choices})([/ ;(),:]|$)"));
        }
    }
    Ok(found)
}
