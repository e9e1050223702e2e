//! A directive that runs past byte 16,663 of its line. Google's parser cuts it there and obeys what is left,
//! which for a rule matches more than was meant.

use super::{Context, Full, Report};
use crate::Dialect;
use crate::syntax::Span;
use crate::wording::count;

pub fn check(context: &Context, report: &mut Report) -> Result<(), Full> {
    let (limit, dialect) = Dialect::tightest(|cuts| cuts.line);
    let limit = limit as u32;
    for line in context
        .lines
        .iter()
        .filter(|line| line.content.end > line.text.start + limit && line.directive.is_some())
    {
        let rest = &context.source.bytes()[(line.text.start + limit) as usize..];
        let inside = rest.iter().take(3).take_while(|&&byte| byte & 0xC0 == 0x80).count() as u32;
        let message = format!(
            "{} reads only the first {} of a line, and obeys that much. Shorten it, or use a wildcard.",
            dialect.choices().operator,
            count(limit as usize, "byte")
        );
        report.add(Span { start: line.text.start + limit + inside, end: line.content.end }, message)?;
    }
    Ok(())
}
