//! Rules for a Caddyfile. Caddy's regular expressions cannot look around, so some tests are in two parts.

use super::PER_LINE;
use super::names::{AFTER, CONTACT, LEADING, Names, PRODUCT_START, engines};

/// The start of a word that does not follow `like`.
const ANYWHERE: &str = "(^|[;(),]|(^|[^e]|(^|[^k])e|(^|[^i])ke|(^|[^l])ike)[ +])";

fn has(expression: &str) -> String {
    format!("header_regexp('User-Agent', r'(?i){expression}')")
}

/// `respond` alone would come after the site's `handle` blocks. The original path outlasts a rewrite.
pub fn rules(names: &Names, ranges: &[&str]) -> String {
    let mut tests = Vec::new();
    for line in names.distinctive.chunks(PER_LINE) {
        tests.push(has(&format!("{ANYWHERE}({}){AFTER}", line.join("|"))));
    }
    for line in names.ordinary.chunks(PER_LINE).chain(names.kinds.chunks(PER_LINE)) {
        tests.push(has(&format!("({LEADING})[ +]*({}){AFTER}", line.join("|"))));
    }
    for line in names.ordinary.chunks(PER_LINE) {
        let any = line.join("|");
        let versioned = format!("[0-9)][ +]+({any})/[0-9]");
        tests.push(format!("{} && !{}", has(&versioned), has(&format!("{versioned}.*Chrome/"))));
        let product = has(&format!("{PRODUCT_START}[ +]*({any}){AFTER}"));
        tests.push(format!("{product} && ({} || {} && !{})", has(CONTACT), has("^Mozilla"), has(&engines())));
    }
    for line in ranges.chunks(PER_LINE) {
        tests.push(format!("remote_ip('{}')", line.join("', '")));
    }
    let any_test = if tests.is_empty() { "false".into() } else { tests.join(" ||\n\t") };
    format!(
        "# Put this at the top of the site's block.\n\
         @robotlens expression `{{http.request.orig_uri.path}} != '/robots.txt' && (\n\t{any_test}\n)`\n\
         handle @robotlens {{\n\trespond 403\n}}\n"
    )
}
