//! A rule that hides style sheets or scripts from Googlebot or bingbot. They render pages, and judge one that
//! they cannot load as broken.
//!
//! ```robots,bad
//! User-agent: *
//! Disallow: /*.css$
//! Disallow: /js/
//! ```
//!
//! ```robots,good
//! User-agent: *
//! Disallow: /wp-includes/
//! Allow: /wp-includes/*.js
//! Disallow: /*.json$
//! ```

use super::{Context, Full, Report};
use crate::analysis::winner;
use crate::bytes::{contains_ignore_case, eq_ignore_case};
use crate::wording::quote;

/// Folders that hold assets, and a file to try in each.
const FOLDERS: &[(&str, &str)] = &[
    ("css", "site.css"),
    ("styles", "site.css"),
    ("stylesheets", "site.css"),
    ("js", "site.js"),
    ("javascript", "site.js"),
    ("javascripts", "site.js"),
    ("build/assets", "site.css"),
    ("assets", "site.css"),
    ("wp-includes", "js/jquery/jquery.js"),
    ("wp-content/themes", "site/style.css"),
    ("_next", "static/site.js"),
    ("_next/static", "site.js"),
    ("_nuxt", "site.js"),
    ("_astro", "site.css"),
    ("_app", "immutable/site.js"),
    ("_app/immutable", "site.js"),
    ("_framework", "blazor.web.js"),
    ("_frsh", "js/site.js"),
    ("_expo", "static/js/site.js"),
    ("etc.clientlibs", "site.css"),
];

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    for (name, set) in context.search_engines().iter().filter(|(_, set)| set.blanket().is_none()) {
        for rule in set.rules.iter().filter(|rule| !rule.priority.allows()) {
            let Some(path) = example(set.pattern(rule).text.bytes()) else { continue };
            if !report.is_explained(rule.line) && winner(set, &path) == rule.priority {
                let path = quote(path);
                let message = format!(
                    "This hides files such as {path} from {name}, which needs styles and scripts to see pages as visitors do. Allow them."
                );
                report.add(context.line(rule.line).content, message)?;
            }
        }
    }
    Ok(())
}

/// An asset that the pattern is plainly aimed at.
fn example(pattern: &[u8]) -> Option<Vec<u8>> {
    let folder = pattern.strip_suffix(b"/").unwrap_or(pattern);
    // A rule for a deep folder is aimed at one feature, and seldom at what pages need.
    if folder.iter().filter(|&&byte| byte == b'/').nth(2).is_some() {
        return None;
    }
    let ends = |name: &str| {
        folder
            .len()
            .checked_sub(name.len() + 1)
            .is_some_and(|at| folder[at] == b'/' && eq_ignore_case(&folder[at + 1..], name.as_bytes()))
    };
    let file = if pattern.ends_with(b"*.css") || pattern.ends_with(b"*.js") {
        pattern.to_vec()
    } else {
        // Deeper down, `assets` is as often documents or images.
        let (name, file) = FOLDERS.iter().copied().find(|(name, _)| ends(name))?;
        (name != "assets" || folder.len() == 7).then(|| [folder, b"/", file.as_bytes()].concat())?
    };
    let filled = file.split(|&byte| byte == b'*').collect::<Vec<_>>().join(&b"site"[..]);
    (!contains_ignore_case(pattern, b"admin"))
        .then(|| if filled[0] == b'/' { filled } else { [b"/", &filled[..]].concat() })
}
