//! A file of more than 500 KiB (512,000 bytes). Google ignores the rest, and RFC 9309 (2.5) lets any crawler
//! do so. The finding marks the line where reading stops. Merge rules with wildcards.

use super::{Context, Full, Report};
use crate::Dialect;
use crate::wording::{count, kibibytes};

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let (limit, dialect) = Dialect::tightest(|cuts| cuts.file);
    let size = context.source.bytes().len();
    if size <= limit {
        return Ok(());
    }
    let message = format!(
        "{} stops reading in this line, at {}, and ignores the last {}. Merge rules with wildcards to shorten the file.",
        dialect.choices().operator,
        kibibytes(limit),
        count(size - limit, "byte")
    );
    report.add(context.line_at(limit as u32).text, message).map(drop)
}
