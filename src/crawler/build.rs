//! Build script: the one reader of `crawlers.tsv`. It writes two Rust arrays, so that the engine alone
//! carries only the chains, and so that a wrong cell fails the build.

use std::collections::HashMap;
use std::path::Path;
use std::{env, fs};

const TABLE: &str = "src/crawler/crawlers.tsv";

/// A row's cells, by their headings.
type Row<'a> = HashMap<&'a str, &'a str>;

fn main() {
    println!("cargo::rerun-if-changed={TABLE}");
    let table = fs::read_to_string(TABLE).expect("the crawler table is readable");
    let rows = read_rows(&table);
    write_array("chains.rs", rows.iter().filter(|row| needs_chain(row, &rows)).map(chain));
    write_array("crawlers.rs", rows.iter().filter(|row| !row["name"].ends_with('*')).map(crawler));
}

fn read_rows(table: &str) -> Vec<Row<'_>> {
    let mut lines = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let headings: Vec<_> = lines.next().expect("the crawler table has headings").split('\t').collect();
    let mut rows = Vec::new();
    for line in lines {
        let mut cells: Vec<_> = line.split('\t').collect();
        assert!(cells.len() <= headings.len(), "this row has more cells than there are headings: {line}");
        // A row may leave out its last empty cells.
        cells.resize(headings.len(), "");
        rows.push(headings.iter().copied().zip(cells).collect());
    }
    rows
}

/// Whether a row says more than its family's row does, or else than the default.
fn needs_chain(row: &Row, rows: &[Row]) -> bool {
    let name = row["name"];
    let family = rows.iter().find(|other| {
        other["name"] != name && other["name"].strip_suffix('*').is_some_and(|start| name.starts_with(start))
    });
    let inherited =
        family.map_or(["", "*", ""], |family| [family["dialect"], family["then"], family["alias"]]);
    [row["dialect"], row["then"], row["alias"]] != inherited
}

fn chain(row: &Row) -> String {
    let dialect = if row["dialect"].is_empty() { "rfc9309" } else { row["dialect"] };
    let fields = [
        format!("name: {:?}", row["name"]),
        format!("alias: {:?}", row["alias"]),
        format!("parent: {:?}", row["then"].trim_end_matches('*').trim()),
        format!("obeys_star: {}", row["then"].ends_with('*')),
        format!("dialect: Dialect::{}", variant(dialect)),
    ];
    format!("Chain {{ {} }}", fields.join(", "))
}

fn crawler(row: &Row) -> String {
    let optional = |heading| Some(row[heading]).filter(|cell| !cell.is_empty());
    let yes_or_no = |heading| {
        optional(heading).map(|cell| match cell {
            "yes" => true,
            "no" => false,
            _ => panic!("the {heading} of {} is {cell:?}, not yes, no or empty", row["name"]),
        })
    };
    let fields = [
        format!("name: {:?}", row["name"]),
        format!("operator: {:?}", optional("operator")),
        format!("purpose: Purpose::{}", variant(row["purpose"])),
        format!("obeys: Obeys::{}", variant(row["obeys"])),
        format!("crawl_delay: {:?}", yes_or_no("delay")),
        format!("successor: {:?}", optional("successor")),
        format!("major: {}", yes_or_no("major").unwrap_or(false)),
        format!("docs: {:?}", optional("docs")),
        format!("products: {:?}", optional("products")),
    ];
    format!("Crawler {{ {} }}", fields.join(", "))
}

/// `ai-training` gives `AiTraining`.
fn variant(name: &str) -> String {
    let words = name.split('-').filter_map(|word| word.split_at_checked(1));
    words.map(|(initial, rest)| initial.to_uppercase() + rest).collect()
}

fn write_array(file: &str, items: impl Iterator<Item = String>) {
    let folder = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    let array = format!("[\n{}\n]", items.collect::<Vec<_>>().join(",\n"));
    fs::write(Path::new(&folder).join(file), array).expect("OUT_DIR is writable");
}
