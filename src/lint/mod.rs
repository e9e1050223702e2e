//! Says what is wrong with a file, in a site owner's words.
//!
//! ```
//! use robotlens::Robots;
//! use robotlens::lint::{Settings, lint};
//!
//! let robots = Robots::parse("User-agent: *\nDisalow: /cart")?;
//! let found = lint(&robots, None, &Settings::default());
//! assert_eq!((found[0].code, found[0].line), ("misspelled-directive", 2));
//! # Ok::<(), robotlens::syntax::TooLarge>(())
//! ```

mod context;
mod digest;
mod edits;
mod effect;
mod home_page;
mod ignoring;
mod line_table;
mod merges;
mod odd_lines;
mod plan;
mod report;
mod rules;
mod shape;
mod site_roots;
mod spelling;
mod template;
mod twins;

use context::Context;
pub(crate) use edits::{keeps_cuts, removal};
pub use effect::Effect;
pub(crate) use home_page::{Allowance, Visitors};
pub use ignoring::ignore_edit;
pub(crate) use report::edited;
pub use report::{Diagnostic, Edit, Fix, Safety, Severity};
use report::{Full, Report};
use rules::RULES;
pub(crate) use spelling::near_crawler;
pub use template::Template;

use crate::{Robots, UrlList};

/// The most findings of one rule. A file with more has one cause, many times over.
pub const MAX_FINDINGS: usize = 10_000;
/// The same, between two keystrokes.
pub const MAX_QUICK_FINDINGS: usize = 50;
/// The same, in a round of bulk fixing. Each round reads the whole file, so they must be few.
const MAX_BULK_FINDINGS: usize = 100_000;

/// Stops early once the report has no more room for the rule.
type Check = fn(&Context, &mut Report) -> Result<(), Full>;

/// A lint rule. Each has a file under `rules/`, from whose docs the manual's reference is generated.
struct Rule {
    code: &'static str,
    /// `None` if it is off by default.
    severity: Option<Severity>,
    stage: Stage,
    check: Check,
    /// Lists of the rules whose finding on a line leaves this one nothing to add there.
    silencers: &'static [&'static [&'static str]],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Cheap enough for every keystroke.
    Quick,
    /// Needs a proof, or the URL list.
    Deep,
}

/// Which rules run, and how loudly.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    overrides: Vec<(&'static str, Option<Severity>)>,
    /// More directive names for `unknown-directive` to accept.
    pub known_directives: Vec<String>,
    /// The ids of other checks that an ignore comment may name, with a space between each two.
    pub other_rules: String,
}

impl Settings {
    /// Sets a rule's severity, or with `None` switches it off. Returns whether there is such a rule.
    pub fn set(&mut self, code: &str, severity: Option<Severity>) -> bool {
        let rule = RULES.iter().find(|rule| rule.code == code);
        self.overrides.extend(rule.map(|rule| (rule.code, severity)));
        rule.is_some()
    }

    fn knows(&self, directive: &[u8]) -> bool {
        self.known_directives.iter().any(|known| crate::bytes::eq_ignore_case(known.as_bytes(), directive))
    }
}

/// Every finding, in the order of the file. [`Effect::of`] proves what an unsafe fix does.
pub fn lint(robots: &Robots, urls: Option<&UrlList>, settings: &Settings) -> Vec<Diagnostic> {
    run(&Context::new(robots, urls, settings, Stage::Deep), Stage::Deep, None)
}

/// The findings that are cheap enough for every keystroke.
pub fn lint_quickly(robots: &Robots, settings: &Settings) -> Vec<Diagnostic> {
    run(&Context::new(robots, None, settings, Stage::Quick), Stage::Quick, None)
}

/// If the whole file is a web page or some other kind of file, the message that says so.
pub(crate) fn other_kind(robots: &Robots) -> Option<String> {
    let settings = Settings::default();
    rules::html_content::whole_file(&Context::new(robots, None, &settings, Stage::Quick)).map(|(_, why)| why)
}

/// The findings of the cheap rules, or with `deep` of all, with room for a whole file's.
pub(crate) fn lint_to_fix(
    robots: &Robots,
    urls: Option<&UrlList>,
    settings: &Settings,
    deep: bool,
    up_to: Safety,
    allowance: &Allowance,
) -> Vec<Diagnostic> {
    let depth = if deep { Stage::Deep } else { Stage::Quick };
    run(&Context::new(robots, urls, settings, Stage::Deep), depth, Some((up_to, allowance)))
}

/// Runs the rules up to `depth`, for a person or for bulk fixing up to some safety.
fn run(context: &Context, depth: Stage, bulk: Option<(Safety, &Allowance)>) -> Vec<Diagnostic> {
    let room = match depth {
        _ if bulk.is_some() => MAX_BULK_FINDINGS,
        Stage::Deep => MAX_FINDINGS,
        Stage::Quick => MAX_QUICK_FINDINGS,
    };
    let mut report = Report::new(context, bulk);
    for step in plan::STEPS.iter().filter(|step| step.rule.stage == Stage::Quick || depth == Stage::Deep) {
        let rule = step.rule;
        let chosen = context
            .settings
            .overrides
            .iter()
            .rfind(|(code, _)| *code == rule.code)
            .map(|(_, severity)| *severity);
        if let Some(severity) = chosen.unwrap_or(rule.severity) {
            report.begin(step, severity, chosen.is_some(), room);
            // A rule that has filled its room keeps what it found.
            let (Ok(()) | Err(Full)) = (rule.check)(context, &mut report);
        }
        if report.is_alone() {
            break;
        }
    }
    report.finish()
}
