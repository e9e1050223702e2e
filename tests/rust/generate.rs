//! Random files and paths, from few enough pieces that they often meet.

use fastrand::Rng;

pub const AGENTS: [&str; 6] = ["*", "FooBot", "Foo", "Bar2", "Googlebot-Image", "foo bar"];

const PIECES: [&str; 22] = [
    "a",
    "a",
    "b",
    "/",
    "/",
    "ab",
    "?",
    "=",
    "x.js",
    "é",
    "%c3%A9",
    "%61",
    "%2F",
    "%",
    "~",
    "$",
    "|",
    " b",
    "%2a",
    "index.html",
    "robots.txt",
    "abcdefghijklmnopqrstuvwxyz",
];
const NAMES: [&str; 10] = ["*", "*", "* x", "foobot", "FooBot/2", "Foo Bar", "Bar2", "Googlebot", "*/1", ""];
const RULES: [&str; 11] = [
    "Disallow: ",
    "Disallow: ",
    "Disallow:",
    "Allow: ",
    "Allow: ",
    " allow :\t",
    "Disalow: ",
    "Disallow ",
    "ALLOWED: ",
    "Allow:  ",
    "Noindex: ",
];

pub fn pick<'a>(rng: &mut Rng, items: &[&'a str]) -> &'a str {
    items[rng.usize(..items.len())]
}

/// A path that needs no repair.
pub fn path(rng: &mut Rng) -> String {
    let pieces: String =
        (0..rng.usize(..8)).map(|_| if rng.u8(..20) == 0 { "*" } else { pick(rng, &PIECES) }).collect();
    format!("/{}", pieces.trim_start_matches('/'))
}

pub fn pattern(rng: &mut Rng) -> String {
    let start = pick(rng, &["/", "/", "/", "/*", "*", ""]);
    let pieces: String =
        (0..rng.usize(..5)).map(|_| if rng.u8(..5) == 0 { "*" } else { pick(rng, &PIECES) }).collect();
    format!("{start}{pieces}{}", pick(rng, &["", "", "", "$"]))
}

pub fn line(rng: &mut Rng) -> String {
    let content = match rng.u8(..24) {
        0..=2 => format!(
            "{}{}",
            pick(rng, &["User-agent: ", "User-agent: ", "useragent:", "User-agents: "]),
            pick(rng, &NAMES)
        ),
        3 => pick(
            rng,
            &["", "Crawl-delay: 2", "Crawl-delay 2", "# ## #", "some words", ": x", "Sitemap: https://a.b/"],
        )
        .into(),
        _ => format!("{}{}", pick(rng, &RULES), pattern(rng)),
    };
    format!(
        "{content}{}{}",
        pick(rng, &["", "", "", "", " ", " # c", "\0z#y"]),
        pick(rng, &["\n", "\n", "\r\n", "\r"])
    )
}

pub fn file(rng: &mut Rng) -> String {
    let start = pick(rng, &["User-agent: *\n", "\u{FEFF}User-agent: *\n", ""]);
    let most = if rng.bool() { 8 } else { 60 };
    (0..rng.usize(..most)).fold(start.to_owned(), |file, _| file + &line(rng))
}
