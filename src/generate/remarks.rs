//! The lines that change no verdict: the comment and the usage preferences.

use super::line;
use crate::syntax::{Key, Preferences};

/// Far below the length at which any crawler cuts a line.
const MAX_COMMENT_LINE: usize = 1000;

/// `comment` with a `#` before each line, and a blank line after it.
pub fn comment_lines(comment: &str) -> String {
    // Some parsers, such as Python's, also end a line at the rarer ones.
    let is_break = |c: char| matches!(c, '\n'..='\r' | '\x1c'..='\x1e' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let mut text = String::new();
    let mut rest = comment.trim_ascii();
    while !rest.is_empty() {
        text += if rest.starts_with('#') { "" } else { "# " };
        let (start, mut characters) = (text.len(), rest.chars());
        while text.len() - start < MAX_COMMENT_LINE
            && let Some(c) = characters.next().filter(|&c| !is_break(c))
        {
            text.push(if c.is_control() { ' ' } else { c });
        }
        let read = &rest[..rest.len() - characters.as_str().len()];
        rest = characters.as_str();
        rest = rest.strip_prefix('\n').filter(|_| read.ends_with('\r')).unwrap_or(rest);
        text.truncate(text.trim_ascii_end().len());
        text.push('\n');
    }
    if text.is_empty() { text } else { text + "\n" }
}

/// Both vocabularies, since a crawler may read only one.
pub fn usage_lines(usage: Preferences) -> String {
    let mut text = String::new();
    if usage != Preferences::default() {
        for key in [Key::ContentSignal, Key::ContentUsage] {
            line(&mut text, key.name(), &usage.worded_for(key));
        }
    }
    text
}

/// What is said to a crawler that may fetch nothing: consent would read as leave to collect.
pub fn refusals(usage: Preferences) -> Preferences {
    let refusal = |stated: Option<bool>| stated.filter(|&consent| !consent);
    Preferences {
        search: refusal(usage.search),
        ai_input: refusal(usage.ai_input),
        ai_train: refusal(usage.ai_train),
    }
}
