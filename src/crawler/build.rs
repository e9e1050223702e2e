//! Build script: turns `crawlers.tsv` into Rust, so that the engine alone carries only the chains.

use std::path::Path;
use std::{env, fs};

const TABLE: &str = "src/crawler/crawlers.tsv";

fn main() {
    println!("cargo::rerun-if-changed={TABLE}");
    let table = fs::read_to_string(TABLE).expect("the crawler table is readable");
    let (mut chains, mut crawlers) = (String::new(), String::new());
    for row in table.lines().filter(|row| !row.starts_with('#')).skip(1) {
        let mut cells = row.split('\t');
        let [name, operator, purpose, obeys, delay, dialect, then, alias, successor, major, docs] =
            std::array::from_fn(|_| cells.next().unwrap_or(""));
        if !name.ends_with('*') {
            let [operator, successor, docs] =
                [operator, successor, docs].map(|cell| Some(cell).filter(|cell| !cell.is_empty()));
            let (purpose, obeys, major) = (variant(purpose), variant(obeys), major == "yes");
            let delay = (!delay.is_empty()).then_some(delay == "yes");
            crawlers += &format!(
                "Crawler {{ name: {name:?}, operator: {operator:?}, purpose: Purpose::{purpose}, obeys: Obeys::{obeys}, \
                 crawl_delay: {delay:?}, successor: {successor:?}, major: {major}, docs: {docs:?} }},\n"
            );
        }
        if !dialect.is_empty() || then != "*" || !alias.is_empty() {
            let (parent, obeys_star) = (then.trim_end_matches('*').trim(), then.ends_with('*'));
            let dialect = variant(if dialect.is_empty() { "rfc9309" } else { dialect });
            chains += &format!(
                "Chain {{ name: {name:?}, alias: {alias:?}, parent: {parent:?}, obeys_star: {obeys_star}, \
                 dialect: Dialect::{dialect} }},\n"
            );
        }
    }
    write("chains.rs", &chains);
    write("crawlers.rs", &crawlers);
}

/// `ai-search` becomes `AiSearch`.
fn variant(name: &str) -> String {
    name.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn write(file: &str, items: &str) {
    let folder = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(file), format!("[{items}]")).expect("OUT_DIR is writable");
}
