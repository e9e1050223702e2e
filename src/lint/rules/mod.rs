//! The registry. The manual lists the rules in this order, under these headings.

use super::Severity::{Error, Info, Warning};
use super::Stage::Quick;
use super::{Context, Report, Rule};

mod invalid_line;
mod invisible_character;
mod missing_colon;
mod misspelled_directive;
mod unknown_directive;
mod unsupported_directive;

const fn rule(
    code: &'static str,
    severity: Option<super::Severity>,
    stage: super::Stage,
    check: super::Check,
) -> Rule {
    Rule { code, severity, stage, check }
}

pub static RULES: &[Rule] = &[
    // Lines
    rule("invalid-line", Some(Error), Quick, invalid_line::check),
    rule("missing-colon", Some(Warning), Quick, missing_colon::check),
    rule("misspelled-directive", Some(Error), Quick, misspelled_directive::check),
    rule("unknown-directive", Some(Info), Quick, unknown_directive::check),
    rule("unsupported-directive", Some(Warning), Quick, unsupported_directive::check),
    rule("invisible-character", Some(Error), Quick, invisible_character::check),
];
