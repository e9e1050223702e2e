//! What holds for any bytes that are read as a log.

use robotlens::Robots;
use robotlens::logs::{LineCounts, LogReader, Options, Survey, Tally, Totals};

const ROBOTS: &str = "User-agent: *\nDisallow: /a\nAllow: /a*b$\n\nUser-agent: GPTBot\nDisallow: /";

fn read(log: &[u8], piece: usize) -> (Vec<(String, Tally)>, Totals, LineCounts) {
    let mut options = Options::default();
    options.max_paths = 1000;
    options.before = Some(Robots::parse("User-agent: *\nDisallow: /b").unwrap());
    let mut reader = LogReader::new(Survey::new(Robots::parse(ROBOTS).unwrap(), options));
    log.chunks(piece).for_each(|piece| reader.write(piece));
    let (survey, counts) = reader.finish();
    let mut tallies = Vec::new();
    for visitor in survey.visitors() {
        visitor.remedy();
        for &line in visitor.genuine.blocked.by_line.keys() {
            assert!(survey.rule_text(visitor, line, false).starts_with("Disallow"));
        }
        tallies.push((visitor.name().into(), visitor.genuine.clone()));
    }
    (tallies, survey.totals().clone(), counts)
}

/// Every request is counted once, and where the pieces end makes no difference. Returns the blocked requests.
pub fn logs(input: &[u8]) -> u64 {
    let whole = read(input, usize::MAX);
    let (tallies, totals, counts) = &whole;
    let judged: u64 = tallies.iter().map(|(_, tally)| tally.requests).sum();
    assert_eq!(judged + totals.browsers + totals.unlisted, counts.requests);
    for (_, tally) in tallies {
        assert!(tally.lost.requests <= tally.blocked.requests);
        assert!(tally.blocked.requests + tally.admitted.requests <= tally.requests);
    }
    // How much of a damaged gzip comes out depends on the pieces.
    if !counts.is_damaged {
        assert_eq!(read(input, 1 + input.len() % 37), whole);
    }
    tallies.iter().map(|(_, tally)| tally.blocked.requests).sum()
}

#[test]
fn damaged_logs() {
    let sound = include_bytes!("../fuzz/log-seeds/mixed.log");
    let mut rng = fastrand::Rng::with_seed(17);
    let mut blocked = 0;
    for _ in 0..500 {
        let mut log = sound.to_vec();
        for _ in 0..rng.usize(..12) {
            let at = rng.usize(..log.len() - 4);
            log.splice(at..at + rng.usize(..4), rng.choice(*b"\"\\ \t\r\n[]{}#/%-:\0\xff"));
        }
        blocked += logs(&log);
    }
    assert!(blocked > 1000, "only {blocked} requests were blocked");
}
