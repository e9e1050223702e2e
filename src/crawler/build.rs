//! Build script: splits `crawlers.tsv` in two, so that the engine alone carries only the chains.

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
            crawlers += &[name, operator, purpose, obeys, delay, successor, major, docs].join("\t");
            crawlers += "\n";
        }
        if !dialect.is_empty() || then != "*" || !alias.is_empty() {
            let (parent, obeys_star) = (then.trim_end_matches('*').trim(), then.ends_with('*'));
            let dialect = if dialect.is_empty() {
                "Rfc9309".into()
            } else {
                dialect[..1].to_uppercase() + &dialect[1..]
            };
            chains += &format!(
                "Chain {{ name: {name:?}, alias: {alias:?}, parent: {parent:?}, obeys_star: {obeys_star}, \
                 dialect: Dialect::{dialect} }},\n"
            );
        }
    }
    write("chains.rs", &format!("[{chains}]"));
    write("crawlers.tsv", &crawlers);
}

fn write(file: &str, content: &str) {
    let folder = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(file), content).expect("OUT_DIR is writable");
}
