//! The folders of a URL list that each hold a whole site: a base path, and languages.

use crate::analysis::Paths;
use crate::bytes::eq_ignore_case;

/// The most that are looked for.
const MAX_ROOTS: usize = 200;
/// How many URLs show that their folder is a base path, when its own page is not among them.
const ENOUGH_URLS: usize = 10;
/// ISO 639-1 codes that are common on the web.
const LANGUAGES: &str = "ar bg bn ca cs da de el en es et eu fa fi fr gl he hu ja ko lt lv nb nl nn pl pt ro ru sk sl sq sr sv ta th tr uk ur vi zh";
/// Those that are also words or departments, as in `/my/account` and `/hr/admin`.
const DOUBTFUL: &str = "hi hr id is it ms my no";

pub struct Root<'a> {
    /// Without the final slash.
    pub path: &'a [u8],
    pub is_language: bool,
}

pub fn site_roots(paths: &Paths) -> Vec<Root<'_>> {
    let base = base_path(paths);
    let mut roots = languages(paths, 0);
    if !base.is_empty() && roots.iter().all(|root| root.path != base) {
        roots.push(Root { path: base, is_language: false });
        roots.extend(languages(paths, base.len()));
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

/// The language folders that follow the first `depth` bytes, which all paths share.
fn languages(paths: &Paths, depth: usize) -> Vec<Root<'_>> {
    let (mut roots, mut is_sure, mut previous) = (Vec::new(), false, &b""[..]);
    for place in 0..paths.len() {
        let path = paths.get(place);
        let end = path.position_of(path.len().min(depth + 1), b'/');
        let folder = &path.bytes()[..end.min(path.len())];
        if end >= path.len() || std::mem::replace(&mut previous, folder) == folder {
            continue;
        }
        let Some((code, region)) = folder[depth + 1..].split_at_checked(2) else { continue };
        let is_in =
            |list: &str| list.split_terminator(' ').any(|known| eq_ignore_case(known.as_bytes(), code));
        if is_region(region) && (is_in(LANGUAGES) || is_in(DOUBTFUL)) && roots.len() < MAX_ROOTS {
            is_sure |= is_in(LANGUAGES) || (region.len() == 3 && eq_ignore_case(&region[1..], code));
            roots.push(Root { path: folder, is_language: true });
        }
    }
    if is_sure { roots } else { Vec::new() }
}

/// Whether this may follow a language's code: nothing, a country, Latin America, or a Chinese script.
fn is_region(text: &[u8]) -> bool {
    match text {
        [] => true,
        [b'-' | b'_', a, b] => a.is_ascii_alphabetic() && b.is_ascii_alphabetic(),
        _ => ["-419", "-hans", "-hant"].iter().any(|known| eq_ignore_case(known.as_bytes(), text)),
    }
}
