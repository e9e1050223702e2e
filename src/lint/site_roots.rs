//! The folders of a URL list that each hold a whole site: a base path, and languages.

use crate::analysis::Paths;
use crate::bytes::{eq_ignore_case, starts_with_ignore_case};

/// The most that are looked for.
const MAX_ROOTS: usize = 200;
/// How many URLs show that their folder is a base path, when its own page is not among them.
const ENOUGH_URLS: usize = 10;
/// ISO 639-1 codes that are common on the web.
const LANGUAGES: &str = "ar bg bn ca cs da de el en es et eu fa fi fr gl he hu ja ko lt lv nb nl nn pl pt ro ru sk sl sq sr sv ta th tr uk ur vi zh";
/// Those that are also words or departments, as in `/my/account` and `/hr/admin`.
const DOUBTFUL: &str = "hi hr id is it ms my no";

/// Each without its final slash. A base path counts only if `accepts` passes it.
pub fn site_roots(paths: &Paths, accepts: impl Fn(&[u8]) -> bool) -> Vec<&[u8]> {
    let (base, mut roots) = (base_path(paths), Vec::new());
    add_languages(paths, 0, &mut roots);
    if !base.is_empty() && roots.first() != Some(&base) && accepts(base) {
        roots.push(base);
        add_languages(paths, base.len(), &mut roots);
    }
    roots
}

/// The folder that holds every path, if the list looks like a site and not like a few pages of one.
fn base_path(paths: &Paths) -> &[u8] {
    let Some(last) = paths.len().checked_sub(1) else { return b"" };
    let [first, last] = [0, last].map(|place| paths.get(place).bytes());
    let shared = first.iter().zip(last).take_while(|(a, b)| a == b).count();
    let is_bare_home = shared == first.len()
        && (1..paths.len()).all(|place| paths.get(place).get(shared).is_none_or(|byte| byte == b'/'));
    let folder = first[..shared].iter().rposition(|&byte| byte == b'/').unwrap_or(0);
    let base = &first[..if is_bare_home && !first.ends_with(b"/") { shared } else { folder }];
    let is_site = first.len() <= base.len() + 1 || paths.len() >= ENOUGH_URLS;
    if is_site && !base.iter().any(|byte| b"*$?".contains(byte)) { base } else { b"" }
}

/// Adds the language folders that follow the first `depth` bytes, which all paths share.
#[inline(never)]
fn add_languages<'p>(paths: &'p Paths, depth: usize, roots: &mut Vec<&'p [u8]>) {
    let (before, mut is_sure, mut previous) = (roots.len(), false, &b""[..]);
    for place in 0..paths.len() {
        let path = paths.get(place).bytes();
        let end = depth + 1 + path.iter().skip(depth + 1).take_while(|&&byte| byte != b'/').count();
        let folder = &path[..end.min(path.len())];
        if end >= path.len() || std::mem::replace(&mut previous, folder) == folder {
            continue;
        }
        let Some((code, region)) = folder[depth + 1..].split_at_checked(2) else { continue };
        let is_in = |list: &str| list.as_bytes().chunks(3).any(|known| starts_with_ignore_case(known, code));
        if is_region(region) && (is_in(LANGUAGES) || is_in(DOUBTFUL)) && roots.len() < MAX_ROOTS {
            is_sure |= is_in(LANGUAGES) || (region.len() == 3 && eq_ignore_case(&region[1..], code));
            roots.push(folder);
        }
    }
    if !is_sure {
        roots.truncate(before);
    }
}

/// Whether this may follow a language's code: nothing, a country, Latin America, or a Chinese script.
fn is_region(text: &[u8]) -> bool {
    match text {
        [] => true,
        [b'-' | b'_', a, b] => a.is_ascii_alphabetic() && b.is_ascii_alphabetic(),
        _ => ["-419", "-hans", "-hant"].iter().any(|known| eq_ignore_case(known.as_bytes(), text)),
    }
}
