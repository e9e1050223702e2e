//! What JavaScript keeps of a file that is seldom asked: a digit for the dialect, the origin, a line feed, and
//! one crawler's packed rules.

use super::encoding::Encoding;
use crate::bytes::Window;
use crate::matcher::{RuleSet, is_exempt, packed_allows};
use crate::wasm::{platform, status_of};
use crate::{Dialect, Site};

pub fn pack(site: &Site, set: &RuleSet, out: &mut Vec<u8>) {
    out.clear();
    out.push(b'0' + set.dialect as u8);
    out.extend_from_slice(site.origin().map_or(&[], Window::bytes));
    out.push(b'\n');
    set.pack(out);
}

pub fn status(packed: Window, url: Window, encoding: Encoding, scratch: &mut Vec<u8>) -> u8 {
    let (dialect, end) = (Dialect::ALL[usize::from(packed.peek(0) - b'0')], packed.position_of(1, b'\n'));
    let site = platform::any_site().only_serialised(packed.slice(1..end).bytes());
    let path = site.plain_path(url).map_or_else(
        || site.rewritten_path(encoding.to_utf8(url, &mut Vec::new()), dialect.choices().escaping, scratch),
        Ok,
    );
    path.map_or_else(status_of, |path| {
        (is_exempt(dialect, path) || packed_allows(packed.from(end + 1), path)).into()
    })
}
