//! The registry. The manual lists the rules in this order, under these headings.
//!
//! A rule that asks whether a line is explained declares here whose findings explain it.

use super::Severity::{Error, Info, Warning};
use super::Stage::{Deep, Quick};
use super::{Context, Full, Report, Rule};

mod absolute_url_path;
mod agent_ignores_robots;
mod agent_name_truncated;
mod bad_escape;
mod blocked_sitemap;
mod blocks_assets;
mod blocks_everything;
mod comment_cuts_path;
mod conflicting_rules;
mod crawl_delay_ignored;
mod crawlers_disagree;
mod dead_rule;
mod duplicate_group;
mod duplicate_rule;
mod duplicate_sitemap;
mod empty_user_agent;
mod file_too_large;
mod fused_groups;
mod group_drops_default_rules;
pub(super) mod html_content;
mod invalid_ignore;
mod invalid_line;
mod invalid_sitemap;
mod invalid_value;
mod invisible_character;
mod line_too_long;
mod local_sitemap;
mod misplaced_anchor;
mod missing_colon;
mod missing_path_prefix;
mod misspelled_agent;
mod misspelled_directive;
mod not_utf8;
mod path_missing_slash;
mod prefix_overreach;
mod redundant_wildcard;
mod regex_syntax;
mod retired_agent;
mod rule_outside_group;
mod sensitive_path;
mod space_in_path;
mod unknown_directive;
pub(super) mod unrendered_template;
mod unsupported_directive;
mod unused_rule;

const fn rule(
    code: &'static str,
    severity: Option<super::Severity>,
    stage: super::Stage,
    check: super::Check,
) -> Rule {
    Rule { code, severity, stage, check, silencers: &[] }
}

impl Rule {
    const fn silenced_by(self, silencers: &'static [&'static [&'static str]]) -> Self {
        Self { silencers, ..self }
    }
}

/// Crawlers skip or misread the line.
const MISREAD: &[&str] = &[
    "not-utf8",
    "file-too-large",
    "line-too-long",
    "unrendered-template",
    "invalid-line",
    "missing-colon",
    "misspelled-directive",
    "unsupported-directive",
    "invisible-character",
    "rule-outside-group",
];
/// The value is not the path that it seems to be.
const NOT_A_PATH: &[&str] = &["absolute-url-path", "path-missing-slash", "comment-cuts-path"];
/// A character in the pattern does not do what was meant.
const BAD_SYNTAX: &[&str] = &["space-in-path", "regex-syntax", "misplaced-anchor", "bad-escape"];
/// The rule is sound, but its effect is probably not meant.
const BAD_EFFECT: &[&str] = &["conflicting-rules", "blocks-everything", "blocks-assets"];

pub static RULES: &[Rule] = &[
    // The file
    rule("html-content", Some(Error), Quick, html_content::check),
    rule("not-utf8", Some(Error), Quick, not_utf8::check).silenced_by(&[&["html-content"]]),
    rule("file-too-large", Some(Error), Quick, file_too_large::check),
    rule("line-too-long", Some(Warning), Quick, line_too_long::check),
    // Lines
    rule("unrendered-template", Some(Error), Quick, unrendered_template::check),
    rule("invalid-line", Some(Error), Quick, invalid_line::check).silenced_by(&[&["unrendered-template"]]),
    rule("missing-colon", Some(Warning), Quick, missing_colon::check),
    rule("misspelled-directive", Some(Error), Quick, misspelled_directive::check),
    rule("unknown-directive", Some(Info), Quick, unknown_directive::check),
    rule("unsupported-directive", Some(Warning), Quick, unsupported_directive::check),
    rule("invisible-character", Some(Error), Quick, invisible_character::check),
    rule("invalid-ignore", Some(Warning), Quick, invalid_ignore::check),
    // Groups
    rule("rule-outside-group", Some(Error), Quick, rule_outside_group::check),
    rule("fused-groups", Some(Error), Quick, fused_groups::check),
    rule("duplicate-group", Some(Info), Quick, duplicate_group::check),
    rule("empty-user-agent", Some(Error), Quick, empty_user_agent::check),
    rule("agent-name-truncated", Some(Warning), Quick, agent_name_truncated::check)
        .silenced_by(&[MISREAD, &["fused-groups"]]),
    rule("misspelled-agent", Some(Warning), Quick, misspelled_agent::check)
        .silenced_by(&[MISREAD, &["fused-groups", "agent-name-truncated"]]),
    rule("retired-agent", Some(Info), Quick, retired_agent::check),
    rule("agent-ignores-robots", Some(Info), Quick, agent_ignores_robots::check),
    // Patterns
    rule("absolute-url-path", Some(Error), Quick, absolute_url_path::check)
        .silenced_by(&[&["unrendered-template"]]),
    rule("path-missing-slash", Some(Error), Quick, path_missing_slash::check)
        .silenced_by(&[MISREAD, &["absolute-url-path"]]),
    rule("comment-cuts-path", Some(Warning), Quick, comment_cuts_path::check),
    rule("space-in-path", Some(Warning), Quick, space_in_path::check).silenced_by(&[MISREAD, NOT_A_PATH]),
    rule("regex-syntax", Some(Warning), Quick, regex_syntax::check).silenced_by(&[
        MISREAD,
        NOT_A_PATH,
        &["space-in-path"],
    ]),
    rule("misplaced-anchor", Some(Warning), Quick, misplaced_anchor::check).silenced_by(&[
        MISREAD,
        NOT_A_PATH,
        &["space-in-path", "regex-syntax"],
    ]),
    rule("bad-escape", Some(Warning), Quick, bad_escape::check).silenced_by(&[
        MISREAD,
        NOT_A_PATH,
        &["space-in-path", "regex-syntax", "misplaced-anchor"],
    ]),
    rule("redundant-wildcard", Some(Info), Quick, redundant_wildcard::check),
    // Other directives
    rule("invalid-sitemap", Some(Error), Quick, invalid_sitemap::check).silenced_by(&[MISREAD]),
    rule("local-sitemap", Some(Warning), Quick, local_sitemap::check)
        .silenced_by(&[MISREAD, &["invalid-sitemap"]]),
    rule("blocked-sitemap", Some(Warning), Deep, blocked_sitemap::check)
        .silenced_by(&[MISREAD, &["invalid-sitemap", "local-sitemap", "duplicate-sitemap"]]),
    rule("duplicate-sitemap", Some(Info), Quick, duplicate_sitemap::check),
    rule("invalid-value", Some(Warning), Quick, invalid_value::check).silenced_by(&[MISREAD]),
    rule("crawl-delay-ignored", Some(Info), Quick, crawl_delay_ignored::check),
    // Meaning
    rule("duplicate-rule", Some(Info), Quick, duplicate_rule::check),
    rule("conflicting-rules", Some(Warning), Quick, conflicting_rules::check),
    rule("blocks-everything", Some(Warning), Quick, blocks_everything::check),
    rule("blocks-assets", Some(Warning), Quick, blocks_assets::check).silenced_by(&[
        MISREAD,
        NOT_A_PATH,
        BAD_SYNTAX,
        &["conflicting-rules", "blocks-everything"],
    ]),
    rule("sensitive-path", Some(Info), Quick, sensitive_path::check),
    rule("group-drops-default-rules", Some(Info), Deep, group_drops_default_rules::check),
    rule("crawlers-disagree", Some(Info), Deep, crawlers_disagree::check)
        .silenced_by(&[MISREAD, NOT_A_PATH, BAD_SYNTAX, BAD_EFFECT]),
    rule("dead-rule", Some(Info), Deep, dead_rule::check).silenced_by(&[
        MISREAD,
        NOT_A_PATH,
        BAD_SYNTAX,
        BAD_EFFECT,
        &["crawlers-disagree"],
    ]),
    // With a URL list
    rule("unused-rule", None, Deep, unused_rule::check),
    rule("missing-path-prefix", Some(Warning), Deep, missing_path_prefix::check)
        .silenced_by(&[MISREAD, NOT_A_PATH, BAD_SYNTAX]),
    rule("prefix-overreach", Some(Warning), Deep, prefix_overreach::check).silenced_by(&[
        MISREAD,
        NOT_A_PATH,
        BAD_SYNTAX,
        BAD_EFFECT,
        &["crawlers-disagree"],
    ]),
];
