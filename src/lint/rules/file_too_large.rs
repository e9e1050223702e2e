//! A file of more than 500 KiB (512,000 bytes). Google ignores the rest, and RFC 9309 (2.5) lets any crawler
//! do so. The finding marks the line where reading stops. Merge rules with wildcards.

use super::{Context, Report};
use crate::Dialect;
use crate::words::count;

pub fn check(context: &Context, report: &mut Report) -> Option<()> {
    let limit = Dialect::Google.choices().cuts.file;
    let excess = context.source.bytes().len().checked_sub(limit).filter(|&excess| excess > 0)?;
    let message = format!(
        "Google stops reading in this line, at 500 KiB, and ignores the last {}. Merge rules with wildcards to shorten the file.",
        count(excess, "byte")
    );
    report.add(context.line_at(limit as u32).text, message).map(drop)
}
