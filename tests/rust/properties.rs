//! Seeded property tests of the crate's invariants.

use fastrand::Rng;
use robotlens::{Agent, Dialect, Robots};

use crate::asking::scanned_and_indexed;
use crate::generate::{self, AGENTS, pick};
use crate::reference;

#[test]
fn every_strategy_agrees_with_the_reference() {
    let mut rng = Rng::with_seed(1);
    let mut decided = 0;
    for _ in 0..1500 {
        let file = generate::file(&mut rng);
        let robots = Robots::parse(&file).unwrap();
        // Enough crawlers that the names get indexed too.
        for _ in 0..if rng.u8(..40) == 0 { 150 } else { 3 } {
            let own = Agent::new(pick(&mut rng, &AGENTS));
            let agent = own.clone().in_dialect(Dialect::ALL[rng.usize(..4)]);
            let [scanned, indexed] = scanned_and_indexed(&robots, &agent);
            for _ in 0..10 {
                let path = generate::path(&mut rng);
                let chain: Vec<_> = agent.chain().collect();
                let expected = reference::matching(file.as_bytes(), &chain, agent.dialect(), &path);
                let winner = expected.first().copied().unwrap_or((true, 0));
                let context = || format!("{file:?} {agent:?} {path:?}");
                let url = format!("{}{path}", pick(&mut rng, &["", "https://example.com", "//example.com"]));
                for (strategy, rules) in [("scan", &scanned), ("index", &indexed)] {
                    let decision = rules.check(&url).unwrap();
                    assert_eq!((decision.allowed, decision.line), winner, "{strategy:?} {}", context());
                }
                let verdict = indexed.explain(&url).unwrap();
                let listed =
                    verdict.rule.iter().chain(&verdict.overridden).map(|rule| (rule.allow, rule.line));
                assert_eq!(listed.collect::<Vec<_>>(), expected, "{}", context());
                if own.dialect() == agent.dialect() {
                    assert_eq!(robots.is_allowed(&url, own.name()), Ok(winner.0), "once {}", context());
                }
                decided += usize::from(winner.1 > 0);
            }
        }
    }
    assert!(decided > 10_000, "only {decided} paths met a rule");
}

#[test]
fn any_bytes_give_lines_that_join_to_the_input() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let mut bytes = generate::file(&mut rng).into_bytes();
        for _ in 0..rng.usize(..20) {
            bytes.insert(rng.usize(..=bytes.len()), rng.u8(..0xFE));
        }
        let robots = Robots::parse(&bytes).unwrap();
        let source = robots.source();
        assert_eq!(source.lines().flat_map(|line| source.get(line.raw)).copied().collect::<Vec<_>>(), bytes);
        let (agent, path) =
            (Agent::new("*").in_dialect(Dialect::ALL[rng.usize(..4)]), generate::path(&mut rng));
        let line =
            reference::matching(&bytes, &["*"], agent.dialect(), &path).first().map_or(0, |rule| rule.1);
        assert_eq!(robots.rules(&agent).check(&path).unwrap().line, line, "{bytes:?} {path}");
    }
}

#[test]
fn paths_that_repeat_themselves_get_the_right_answer() {
    let rules: String = (0..50).map(|n| format!("Disallow: /*aaaa*{}b{n}\n", "*a".repeat(n))).collect();
    let file = format!("User-agent: *\n{rules}Disallow: /*aaaa*c\nDisallow: /*aaaa*d\n");
    let (robots, agent) = (Robots::parse(file).unwrap(), Agent::new("*"));
    let [_, indexed] = scanned_and_indexed(&robots, &agent);
    for (end, line) in [("", 0), ("b49", 51), ("d", 53)] {
        let path = format!("/{}{end}", "a".repeat(60_000));
        assert_eq!(indexed.check(&path).unwrap().line, line);
    }
}

/// The fuzz targets' checks, on generated input.
#[cfg(feature = "tools")]
#[test]
fn the_tools_keep_their_promises() {
    use crate::promises;
    let mut rng = Rng::with_seed(3);
    for _ in 0..300 {
        let (file, path) = (generate::file(&mut rng), generate::path(&mut rng));
        let edited = file.clone() + &generate::line(&mut rng);
        let input = |parts: &[&str]| {
            parts.iter().map(|part| part.as_bytes()).collect::<Vec<_>>().join(&promises::SEPARATOR)
        };
        promises::matcher(&input(&[&file, &path]));
        promises::session(&input(&[&path, &file, &edited, &generate::file(&mut rng), &edited]));
        promises::authoring(&input(&[&file, &path]));
        promises::amend(&input(&[&file, &path]));
        promises::amend(&input(&[&file, &path, "Googlebot\na", "bingbot\nb"]));
        promises::diff(&input(&[&file, &edited, &path]));
    }
}

/// Small cases of what fuzzing has found.
#[cfg(feature = "tools")]
#[test]
fn fuzz_finds() {
    let files: [&[u8]; _] = [
        b"User-agent: *\nDisallow: /\xD4\nUser-agent: a\nDisallow: /b",
        b"\xEF",
        b"\xEF\n\xBB\xBFUser-agent: *\nDisallow: /",
    ];
    files.into_iter().for_each(crate::promises::authoring);
}
