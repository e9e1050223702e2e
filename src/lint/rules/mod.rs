//! The registry. The manual lists the rules in this order, under these headings.
//!
//! The order matters: a rule may keep quiet about a line that an earlier one has explained.

use super::Severity::{Error, Info, Warning};
use super::Stage::{Deep, Quick};
use super::{Context, Report, Rule};

mod absolute_url_path;
mod agent_ignores_robots;
mod agent_name_truncated;
mod bad_escape;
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
mod html_content;
mod invalid_line;
mod invalid_sitemap;
mod invalid_value;
mod invisible_character;
mod line_too_long;
mod misplaced_anchor;
mod missing_colon;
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
mod unsupported_directive;
mod unused_rule;

const fn rule(
    code: &'static str,
    severity: Option<super::Severity>,
    stage: super::Stage,
    check: super::Check,
) -> Rule {
    Rule { code, severity, stage, check }
}

pub static RULES: &[Rule] = &[
    // The file
    rule("html-content", Some(Error), Quick, html_content::check),
    rule("not-utf8", Some(Error), Quick, not_utf8::check),
    rule("file-too-large", Some(Error), Quick, file_too_large::check),
    rule("line-too-long", Some(Warning), Quick, line_too_long::check),
    // Lines
    rule("invalid-line", Some(Error), Quick, invalid_line::check),
    rule("missing-colon", Some(Warning), Quick, missing_colon::check),
    rule("misspelled-directive", Some(Error), Quick, misspelled_directive::check),
    rule("unknown-directive", Some(Info), Quick, unknown_directive::check),
    rule("unsupported-directive", Some(Warning), Quick, unsupported_directive::check),
    rule("invisible-character", Some(Error), Quick, invisible_character::check),
    // Groups
    rule("rule-outside-group", Some(Error), Quick, rule_outside_group::check),
    rule("fused-groups", Some(Error), Quick, fused_groups::check),
    rule("duplicate-group", Some(Info), Quick, duplicate_group::check),
    rule("empty-user-agent", Some(Error), Quick, empty_user_agent::check),
    rule("agent-name-truncated", Some(Warning), Quick, agent_name_truncated::check),
    rule("misspelled-agent", Some(Warning), Quick, misspelled_agent::check),
    rule("retired-agent", Some(Info), Quick, retired_agent::check),
    rule("agent-ignores-robots", Some(Info), Quick, agent_ignores_robots::check),
    // Patterns
    rule("absolute-url-path", Some(Error), Quick, absolute_url_path::check),
    rule("path-missing-slash", Some(Error), Quick, path_missing_slash::check),
    rule("comment-cuts-path", Some(Warning), Quick, comment_cuts_path::check),
    rule("space-in-path", Some(Warning), Quick, space_in_path::check),
    rule("regex-syntax", Some(Warning), Quick, regex_syntax::check),
    rule("misplaced-anchor", Some(Warning), Quick, misplaced_anchor::check),
    rule("bad-escape", Some(Warning), Quick, bad_escape::check),
    rule("redundant-wildcard", Some(Info), Quick, redundant_wildcard::check),
    // Other directives
    rule("invalid-sitemap", Some(Error), Quick, invalid_sitemap::check),
    rule("duplicate-sitemap", Some(Info), Quick, duplicate_sitemap::check),
    rule("invalid-value", Some(Warning), Quick, invalid_value::check),
    rule("crawl-delay-ignored", Some(Info), Quick, crawl_delay_ignored::check),
    // Meaning
    rule("duplicate-rule", Some(Info), Quick, duplicate_rule::check),
    rule("conflicting-rules", Some(Warning), Quick, conflicting_rules::check),
    rule("blocks-everything", Some(Warning), Quick, blocks_everything::check),
    rule("blocks-assets", Some(Warning), Quick, blocks_assets::check),
    rule("sensitive-path", Some(Info), Quick, sensitive_path::check),
    rule("group-drops-default-rules", Some(Info), Deep, group_drops_default_rules::check),
    rule("crawlers-disagree", Some(Warning), Deep, crawlers_disagree::check),
    rule("dead-rule", Some(Info), Deep, dead_rule::check),
    // With a URL list
    rule("unused-rule", None, Deep, unused_rule::check),
    rule("prefix-overreach", Some(Warning), Deep, prefix_overreach::check),
];
