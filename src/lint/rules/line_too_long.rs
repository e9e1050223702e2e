//! A directive that runs past byte 16,663 of its line. Google's parser cuts it there and obeys what is left,
//! which for a rule matches more than was meant.

use super::{Context, Report};
use crate::Dialect;
use crate::syntax::Span;

pub fn check(context: &Context, report: &mut Report) -> Option<()> {
    let limit = Dialect::Google.choices().cuts.line as u32;
    for line in context
        .lines
        .iter()
        .filter(|line| line.content.end > line.text.start + limit && line.directive.is_some())
    {
        let rest = &context.source.bytes()[(line.text.start + limit) as usize..];
        let inside = rest.iter().take(3).take_while(|&&byte| byte & 0xC0 == 0x80).count() as u32;
        let message = "Google reads only the first 16,663 bytes of a line, and obeys that much. Shorten it, or use a wildcard.";
        report
            .add(Span { start: line.text.start + limit + inside, end: line.content.end }, message.into())?;
    }
    Some(())
}
