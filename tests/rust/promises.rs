//! What the crate promises of any input. The fuzz targets and the seeded tests both check these.
//!
//! Each takes several parts in one slice, with [`SEPARATOR`] between them.

use robotlens::lint::{Safety, Settings, lint, lint_quickly};
use robotlens::session::Session;
use robotlens::syntax::Span;
use robotlens::{Agent, Dialect, Robots, Site, author};

use super::asking::scanned_and_indexed;
use super::reference;

pub const SEPARATOR: u8 = 1;

fn parts<const N: usize>(input: &[u8]) -> [&[u8]; N] {
    let mut parts = input.splitn(N, |&byte| byte == SEPARATOR);
    std::array::from_fn(|_| parts.next().unwrap_or_default())
}

fn as_path(part: &[u8]) -> String {
    format!("/{}", String::from_utf8_lossy(part).trim_start_matches('/'))
}

/// In every dialect: `*`, a crawler with a chain, and each name that any dialect reads in the files.
fn agents(files: &[&Robots]) -> Vec<Agent> {
    let mut names = vec!["*".to_owned(), "Googlebot-Image".to_owned()];
    for robots in files {
        for directive in robots.source().lines().filter_map(|line| line.directive) {
            if directive.key == robotlens::syntax::Key::UserAgent {
                let read = Dialect::ALL
                    .into_iter()
                    .flat_map(|dialect| dialect.names(robots.source().get(directive.value)));
                names.extend(read.map(|name| String::from_utf8_lossy(name).into_owned()));
            }
        }
    }
    names.sort();
    names.dedup();
    names
        .iter()
        .take(12)
        .flat_map(|name| Dialect::ALL.map(|dialect| Agent::new(name).in_dialect(dialect)))
        .collect()
}

/// A file and a path. The lines are lossless, and each strategy agrees with the reference.
pub fn matcher(input: &[u8]) {
    let [file, path] = parts(input);
    let (robots, path) = (Robots::parse(file).unwrap(), as_path(path));
    let source = robots.source();
    assert!(source.lines().flat_map(|line| source.get(line.raw)).eq(source.bytes()));
    // The reference knows neither UTF-16, aliases nor a browser's repairs.
    let needs_repair = path.contains(['\t', '\n', '\r', '\\', '#'])
        || path.ends_with(|last| last <= ' ')
        || path.contains("/.")
        || path.to_lowercase().contains("/%2e");
    for agent in agents(&[&robots]) {
        let [rules, indexed] = scanned_and_indexed(&robots, &agent);
        let verdict = rules.explain(&path);
        assert_eq!(indexed.check(&path), rules.check(&path));
        let _ = (rules.usage(&path), robots.crawl_delay(&agent));
        if !(needs_repair || source.is_utf16() || agent.name().eq_ignore_ascii_case("slurp")) {
            let verdict = verdict.unwrap();
            let found: Vec<_> =
                verdict.rule.iter().chain(&verdict.overridden).map(|rule| (rule.allow, rule.line)).collect();
            assert_eq!(
                found,
                reference::matching(file, &agent.chain().collect::<Vec<_>>(), agent.dialect(), &path),
                "{agent:?}"
            );
        }
    }
    let own = String::from_utf8_lossy(file.get(..40).unwrap_or(file));
    let agent = Agent::new(&own);
    assert_eq!(
        robots.is_allowed(&path, &own),
        robots.rules(&agent).check(&path).map(|decision| decision.allowed)
    );
}

/// Paths, one a line, and then successive texts. A part that starts with a digit is an edit instead: it
/// deletes that many bytes at the place that its next byte gives, and inserts its rest.
pub fn session(input: &[u8]) {
    let [list, steps] = parts(input);
    let urls: Vec<_> = list
        .split(|&byte| byte == b'\n')
        .map(as_path)
        .chain(["/robots.txt", "/", "/a/b", "bad"].map(String::from))
        .collect();
    let agent = Agent::new("FooBot").in_dialect(Dialect::ALL[list.len() % 4]);
    let mut session = Session::new(Site::default(), agent.clone());
    urls.iter().for_each(|url| session.urls_mut().push(url));
    let mut text = b"User-agent: *\nDisallow: /a\nAllow: /*b\n".to_vec();
    for step in steps.split(|&byte| byte == SEPARATOR) {
        let mut at = 0;
        if let [deleted @ b'0'..=b'9', place, inserted @ ..] = step {
            at = usize::from(*place) % (text.len() + 1);
            text.splice(at..text.len().min(at + usize::from(deleted - b'0')), inserted.iter().copied());
        } else {
            text = step.to_vec();
        }
        session.set_text(&text).unwrap();
        let robots = Robots::parse(&text).unwrap();
        let rules = robots.rules(&agent);
        assert!(session.verdicts().eq(urls.iter().map(|url| rules.check(url))));
        let verdicts: Vec<_> = urls.iter().filter_map(|url| rules.explain(url).ok()).collect();
        for row in session.coverage() {
            let matches = verdicts.iter().filter(|verdict| {
                verdict.rule.iter().chain(&verdict.overridden).any(|rule| rule.line == row.line)
            });
            let decides =
                verdicts.iter().filter(|verdict| verdict.rule.is_some_and(|rule| rule.line == row.line));
            assert_eq!([row.decides, row.matches], [decides.count() as u32, matches.count() as u32]);
        }
        let at = at.min(robots.source().bytes().len()) as u32;
        let spans = session
            .tokens(Span::at(at))
            .into_iter()
            .map(|token| token.span)
            .chain(session.inactive(Span::at(at)));
        for span in spans
            .chain(session.complete(at).into_iter().map(|one| one.span))
            .chain(session.hover(at).map(|hover| hover.span))
        {
            assert!(robots.source().bytes().get(span.range()).is_some());
        }
    }
}

/// By the prover, and by the matcher on one path.
fn assert_same_verdicts(before: &Robots, after: &[u8], path: &str, what: &str) {
    let after = Robots::parse(after).unwrap();
    let agents = agents(&[before, &after]);
    for agent in &agents {
        let [old, new] =
            [before, &after].map(|robots| robots.rules(agent).check(path).map(|decision| decision.allowed));
        assert_eq!(old, new, "{what} {agent:?}");
    }
    let found = robotlens::diff(before, &after, Some(agents), None);
    assert_ne!(found.equivalent, Some(false), "{what} {found:?}");
}

/// A file and a path. Findings lie in the file, and safe rewriting changes no verdict and settles.
pub fn authoring(input: &[u8]) {
    let [file, path] = parts(input);
    let (robots, path, settings) = (Robots::parse(file).unwrap(), as_path(path), Settings::default());
    let (source, mut urls) = (robots.source(), robotlens::UrlList::new(Site::default()));
    [path.clone(), format!("{path}-more")].iter().for_each(|url| urls.push(url));
    let found = lint(&robots, Some(&urls), &settings);
    assert!(lint_quickly(&robots, &settings).iter().all(|quick| found.contains(quick)));
    for diagnostic in &found {
        assert!(source.bytes().get(diagnostic.span.range()).is_some(), "{diagnostic:?}");
        for fix in &diagnostic.fixes {
            assert!(fix.edits.is_sorted_by(|a, b| a.span.end <= b.span.start), "{diagnostic:?}");
            let mut text = source.bytes().to_vec();
            fix.edits.iter().rev().for_each(|edit| drop(text.splice(edit.span.range(), edit.insert.bytes())));
            if fix.safety.is_safe() {
                assert_same_verdicts(&robots, &source.encode(text), &path, diagnostic.code);
            }
        }
    }
    let fix = |robots: &Robots| author::fix(robots, None, &settings, Safety::Safe);
    for (name, rewrite) in [
        ("fix", &fix as &dyn Fn(&Robots) -> Vec<u8>),
        ("format", &author::format),
        ("minimize", &author::minimize),
    ] {
        let rewritten = rewrite(&robots);
        assert_same_verdicts(&robots, &rewritten, &path, name);
        assert_eq!(rewrite(&Robots::parse(&rewritten).unwrap()), rewritten, "{name} does not settle");
    }
    let bold = |file: &[u8]| author::fix(&Robots::parse(file).unwrap(), None, &settings, Safety::Unsafe);
    assert_eq!(bold(&bold(file)), bold(file), "unsafe fixing does not settle");
}

/// A file, a path, and the names to block and to unblock, one on each line. With neither, it blocks and then
/// unblocks `@ai-training`. Unless refused, the change is made, touches no other known crawler, keeps every
/// comment, and settles.
pub fn amend(input: &[u8]) {
    let [file, path, block, unblock] = parts(input);
    let (path, lists) = (as_path(path), [block, unblock].map(String::from_utf8_lossy));
    let [block, unblock] = lists.each_ref().map(|list| Vec::from_iter(list.lines()));
    if block.is_empty() && unblock.is_empty() {
        let blocked = amended(file, &path, vec!["@ai-training"], Vec::new());
        amended(blocked.as_deref().unwrap_or(file), &path, Vec::new(), vec!["@ai-training"]);
    } else {
        amended(file, &path, block, unblock);
    }
}

fn amended(file: &[u8], path: &str, block: Vec<&str>, unblock: Vec<&str>) -> Option<Vec<u8>> {
    use robotlens::amend::{Amendment, Consent, amend};
    let (before, mut change) = (Robots::parse(file).unwrap(), Amendment::default());
    (change.block, change.unblock) = (block, unblock);
    change.search = [Consent::Keep, Consent::Remove, Consent::Set(false)][path.len() % 3];
    let result = amend(&before, &change).ok()?;
    let after = Robots::parse(&result.text).unwrap();
    let shown = String::from_utf8_lossy(&result.text);
    for name in result.blocked.iter().filter(|_| !path.contains("robots.txt")) {
        assert_ne!(after.is_allowed(path, name), Ok(true), "{name} in {shown}");
    }
    let asked: Vec<_> = change.block.iter().chain(&change.unblock).map(|name| name.trim_ascii()).collect();
    // `*`, `Yandex`, `Sogou` and names of several words speak for more crawlers than one.
    let is_broad = |name: &&str| {
        name.contains(['*', ' ']) || ["Yandex", "Sogou"].iter().any(|broad| name.eq_ignore_ascii_case(broad))
    };
    for crawler in robotlens::CRAWLERS.iter().filter(|_| !asked.iter().any(is_broad)) {
        let is_asked = |name: &&str| match name.strip_prefix('@') {
            Some(purpose) => crawler.purpose.name().starts_with(&purpose.to_ascii_lowercase()),
            None => Agent::new(name).name().eq_ignore_ascii_case(crawler.name),
        };
        let [old, new] = [&before, &after].map(|robots| robots.is_allowed(path, crawler.name));
        assert!(old == new || asked.iter().any(is_asked), "{} in {shown}", crawler.name);
        if change.block == ["@ai-training"] && asked[..1].iter().any(is_asked) && !before.source().is_utf16()
        {
            assert_ne!(after.is_allowed("/x", crawler.name), Ok(true), "{} in {shown}", crawler.name);
        }
    }
    for comment in before.source().lines().filter_map(|line| line.comment) {
        let comment = before.source().get(comment);
        let is_kept = after.source().bytes().windows(comment.len()).any(|text| text == comment);
        assert!(is_kept || comment.starts_with(b"# would otherwise follow "), "{shown}");
    }
    match amend(&after, &change) {
        Ok(again) => assert_eq!(String::from_utf8_lossy(&again.text), shown, "amend does not settle"),
        // A name that only the file vouched for is gone once it is unblocked.
        Err(robotlens::Refusal::Value { .. }) => {}
        // With fewer lines, what is left may be mostly control characters or markup.
        Err(refusal) => assert!(refusal.to_string().starts_with("This is "), "{refusal}"),
    }
    Some(result.text)
}

/// Two files and a path. Every example flips, and files on which the path flips are not equivalent.
pub fn diff(input: &[u8]) {
    let [before, after, path] = parts(input);
    let (files, path) = ([before, after].map(|file| Robots::parse(file).unwrap()), as_path(path));
    for agent in agents(&[&files[0], &files[1]]) {
        let allowed = |path: &str| {
            files.each_ref().map(|robots| robots.rules(&agent).check(path).map(|decision| decision.allowed))
        };
        let found = robotlens::diff(&files[0], &files[1], Some(vec![agent.clone()]), None);
        for change in found.crawlers.iter().flat_map(|crawler| &crawler.changes) {
            assert_eq!(
                allowed(&change.path),
                [Ok(!change.allowed_after), Ok(change.allowed_after)],
                "{agent:?} {change:?}"
            );
        }
        let [old, new] = allowed(&path);
        assert!(old == new || found.equivalent != Some(true), "{agent:?}");
    }
    diff_for_everyone(&files, &path);
}

/// Unless asked about certain crawlers, `diff` speaks for the whole table, and for any other name.
fn diff_for_everyone(files: &[Robots; 2], path: &str) {
    let allowed = |name: &str, path: &str| files.each_ref().map(|robots| robots.is_allowed(path, name));
    let mut urls = robotlens::UrlList::new(Site::default());
    urls.push(path);
    let [found, with_list] =
        [None, Some(&urls)].map(|urls| robotlens::diff(&files[0], &files[1], None, urls));
    for crawler in &found.crawlers {
        for (at, change) in crawler.changes.iter().enumerate() {
            assert!(!crawler.changes[..at].contains(change), "{change:?} is listed twice");
            for name in &crawler.agents {
                let flip = [Ok(!change.allowed_after), Ok(change.allowed_after)];
                assert_eq!(allowed(name, &change.path), flip, "{name} {change:?}");
            }
        }
    }
    for crawler in &with_list.crawlers {
        for name in &crawler.agents {
            let [old, new] = allowed(name, path);
            assert_eq!(old != new, !crawler.flipped.is_empty(), "{name}");
        }
    }
    if found.equivalent != Some(true) {
        return;
    }
    let mut names: Vec<_> = robotlens::CRAWLERS.iter().map(|crawler| crawler.name.to_owned()).collect();
    names.extend(["Other", "GoogleNew", "AdsBot-Google-New", "msnbot-new", "YandexNew"].map(String::from));
    let mut paths = vec![path.to_owned(), "/".to_owned()];
    for robots in files {
        for directive in robots.source().lines().filter_map(|line| line.directive) {
            let value = robots.source().get(directive.value);
            if directive.key == robotlens::syntax::Key::UserAgent {
                // Every way to cut the value, not only those that a dialect is thought to have.
                names.extend(
                    (1..=value.len().min(32)).map(|end| String::from_utf8_lossy(&value[..end]).into()),
                );
            } else if paths.len() < 8 {
                paths.push(as_path(value).replace(['*', '$'], ""));
            }
        }
    }
    for name in &names {
        let agent = Agent::new(name);
        let [old, new] = files.each_ref().map(|robots| robots.rules(&agent));
        for path in &paths {
            let [old, new] = [&old, &new].map(|rules| rules.check(path).map(|decision| decision.allowed));
            assert_eq!(old, new, "{name} {path}");
        }
    }
}
