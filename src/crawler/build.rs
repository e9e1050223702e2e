//! Build script: splits `crawlers.tsv` in two, so that the engine alone carries only the chains.

use std::path::Path;
use std::{env, fs};

const TABLE: &str = "src/crawler/crawlers.tsv";

fn main() {
    println!("cargo::rerun-if-changed={TABLE}");
    let table = fs::read_to_string(TABLE).expect("the crawler table is readable");
    let (mut chains, mut crawlers) = (String::new(), String::new());
    let rows: Vec<[&str; 12]> = (table.lines().filter(|row| !row.starts_with('#')).skip(1))
        .map(|row| {
            let mut cells = row.split('\t');
            std::array::from_fn(|_| cells.next().unwrap_or(""))
        })
        .collect();
    for &[name, operator, purpose, obeys, delay, dialect, then, alias, successor, major, docs, products] in
        &rows
    {
        if !name.ends_with('*') {
            crawlers += &[name, operator, purpose, obeys, delay, successor, major, docs, products].join("\t");
            crawlers += "\n";
        }
        // A row is needed only if it says more than its family's row, or than the default.
        let family = rows.iter().find(|row| {
            row[0] != name && row[0].strip_suffix('*').is_some_and(|start| name.starts_with(start))
        });
        if [dialect, then, alias] != family.map_or(["", "*", ""], |row| [row[5], row[6], row[7]]) {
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
