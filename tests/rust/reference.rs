//! A slow, obvious parser and matcher, which shares no code with the real ones.

use robotlens::Dialect::{self, Bing, Google, Yandex};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Agent,
    Allow,
    Disallow,
    Other,
}

fn trim(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t' | 11 | 12, rest @ ..] | [rest @ .., b' ' | b'\t' | 11 | 12] = text {
        text = rest;
    }
    text
}

fn before<'a>(text: &'a [u8], ends: &[u8]) -> &'a [u8] {
    text.split(|byte| ends.contains(byte)).next().unwrap()
}

fn lines(mut file: &[u8]) -> Vec<&[u8]> {
    let mut lines = Vec::new();
    while !file.is_empty() {
        let line = before(file, b"\r\n");
        let ending = if file[line.len()..].starts_with(b"\r\n") { 2 } else { 1 };
        file = file.get(line.len() + ending..).unwrap_or_default();
        lines.push(line);
    }
    lines
}

fn directive(mut line: &[u8], dialect: Dialect) -> Option<(Kind, &[u8])> {
    if dialect == Google {
        line = before(&line[..line.len().min(16_663)], b"\0");
    }
    let line = trim(before(line, b"#"));
    let colon = line.iter().position(|&byte| byte == b':');
    let words: Vec<_> = line.split(|byte| b" \t".contains(byte)).filter(|word| !word.is_empty()).collect();
    let (name, value) = match (colon, &words[..]) {
        (Some(colon), _) => (&line[..colon], &line[colon + 1..]),
        (None, &[name, value]) if dialect != Yandex => (name, value),
        _ => return None,
    };
    let name = trim(name).to_ascii_lowercase();
    let is = |right: &str, typos: &[&str]| {
        let fits = |word: &&str| {
            if dialect == Google { name.starts_with(word.as_bytes()) } else { name == word.as_bytes() }
        };
        fits(&right) || (dialect != Yandex && typos.iter().any(fits))
    };
    let kind = if is("user-agent", &["useragent", "user agent"]) {
        Kind::Agent
    } else if is("allow", &[]) {
        Kind::Allow
    } else if is("disallow", &["dissallow", "dissalow", "disalow", "diasllow", "disallaw"]) {
        Kind::Disallow
    } else {
        // Two words are a directive only if the first is a known name.
        let prefixes = "user-agent useragent allow disallow dissallow dissalow disalow diasllow disallaw sitemap site-map";
        let whole =
            "crawl-delay host clean-param request-rate visit-time content-signal content-usage license";
        let known = prefixes.split(' ').any(|word| name.starts_with(word.as_bytes()))
            || whole.split(' ').any(|word| name == word.as_bytes());
        return (!name.is_empty() && (colon.is_some() || known)).then_some((Kind::Other, value));
    };
    Some((kind, trim(value)))
}

fn is_shared(name: &str) -> bool {
    name == "*" || name.eq_ignore_ascii_case("Yandex")
}

fn names(value: &[u8], name: &str, dialect: Dialect) -> bool {
    let is = |text: &[u8]| text.eq_ignore_ascii_case(name.as_bytes());
    let run = |more: &[u8]| {
        value.split(|byte| !(byte.is_ascii_alphabetic() || more.contains(byte))).next().unwrap()
    };
    match dialect {
        Yandex => is(value) || (!is_shared(name) && value.strip_suffix(b"/3.0").is_some_and(is)),
        _ if before(value, b" \t\x0B\x0C") == b"*" => name == "*",
        _ if name == "*" => false,
        Google => is(run(b"_-")),
        _ => is(run(b"0123456789_.-")) || is(trim(before(value, b"/"))),
    }
}

fn normalize(text: &[u8], in_url: bool, dialect: Dialect) -> Vec<u8> {
    let google = dialect == Google;
    let (mut out, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let digits = text
            .get(at + 1..at + 3)
            .filter(|digits| text[at] == b'%' && digits.iter().all(u8::is_ascii_hexdigit));
        let (byte, escaped) = match digits {
            Some(digits) => {
                let byte = u8::from_str_radix(str::from_utf8(digits).unwrap(), 16).unwrap();
                (byte, google || !(byte.is_ascii_alphanumeric() || b"-._~".contains(&byte)))
            }
            None => {
                let byte = text[at];
                let blank = (byte == b' ' || byte.is_ascii_control()) && (in_url || !google);
                let risky = b"\"<>\\^`{|}'[]$".contains(&byte) || (byte == b'*' && in_url);
                (byte, byte > 127 || blank || (risky && !google))
            }
        };
        out.extend(if escaped { format!("%{byte:02X}").into_bytes() } else { vec![byte] });
        at += if digits.is_some() { 3 } else { 1 };
    }
    out
}

fn matches(pattern: &[u8], anchored: bool, path: &[u8]) -> bool {
    // reached[n]: the pattern so far can consume exactly n bytes.
    let mut reached: Vec<bool> = (0..=path.len()).map(|n| n == 0).collect();
    for &byte in pattern {
        let first = reached.iter().position(|&reached| reached);
        let step = |n: usize| match byte {
            b'*' => first.is_some_and(|first| n >= first),
            _ => n > 0 && reached[n - 1] && path[n - 1] == byte,
        };
        reached = (0..=path.len()).map(step).collect();
    }
    if anchored { reached[path.len()] } else { reached.contains(&true) }
}

/// The `(allow, line)` of each rule that matches, strongest first. `path` must need no repair.
pub fn matching(file: &[u8], chain: &[&str], dialect: Dialect, path: &str) -> Vec<(bool, u32)> {
    let path = normalize(path.as_bytes(), true, dialect);
    if path == b"/robots.txt" && !matches!(dialect, Google | Yandex) {
        return Vec::new();
    }
    if dialect == Yandex && file.len() > 512_000 {
        return Vec::new();
    }
    let file = if dialect == Google { &file[..file.len().min(512_000)] } else { file };
    let boms: [&[u8]; 4] = [b"\xEF\xBB\xBF", b"\xEF\xBB", b"\xEF", b""];
    let file = boms.iter().find_map(|bom| file.strip_prefix(*bom)).unwrap();

    let mut groups: Vec<(Vec<&[u8]>, Vec<_>)> = Vec::new();
    let mut naming = false;
    for (number, line) in (1..).zip(lines(file)) {
        match directive(line, dialect) {
            Some((Kind::Agent, value)) => {
                if !std::mem::replace(&mut naming, true) {
                    groups.push(Default::default());
                }
                groups.last_mut().unwrap().0.push(value);
            }
            Some((Kind::Other, _)) => naming &= !matches!(dialect, Bing | Yandex),
            Some((kind, value)) => {
                naming = false;
                if let Some(group) = groups.last_mut() {
                    group.1.push((kind == Kind::Allow, value, number));
                }
            }
            None => naming &= dialect != Yandex || !trim(before(line, b"#")).is_empty(),
        }
    }

    let addressed = |agents: &[&[u8]], name: &str| agents.iter().any(|value| names(value, name, dialect));
    let Some(name) = chain.iter().find(|name| groups.iter().any(|group| addressed(&group.0, name))) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for &(allow, value, line) in
        groups.iter().filter(|group| addressed(&group.0, name)).flat_map(|group| &group.1)
    {
        let (allow, value) = match value {
            [] if dialect == Yandex && !allow => (true, &b"/"[..]),
            [] => continue,
            _ => (allow, value),
        };
        let body = value.strip_suffix(b"$");
        let pattern = normalize(body.unwrap_or(value), false, dialect);
        let mut readings = vec![(&pattern[..], body.is_some())];
        if let Some(slash) = pattern.iter().rposition(|&byte| byte == b'/')
            && dialect == Google
            && allow
            && pattern[slash..].starts_with(b"/index.htm")
        {
            readings.push((&pattern[..=slash], true));
        }
        if let Some((pattern, anchored)) =
            readings.into_iter().find(|reading| matches(reading.0, reading.1, &path))
        {
            let literal = pattern.iter().filter(|&&byte| byte != b'*').count();
            let rank = if dialect == Yandex { literal.max(1) } else { pattern.len() + usize::from(anchored) };
            found.push((std::cmp::Reverse((rank, allow)), line));
        }
    }
    found.sort();
    found.into_iter().map(|(strength, line)| (strength.0.1, line)).collect()
}
