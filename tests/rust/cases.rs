//! The table of verdicts that the npm package is also held to.

use robotlens::syntax::MAX_FILE_BYTES;
use robotlens::{Agent, Dialect, Robots, Site, UrlError};
use serde_json::Value;

fn strings(value: &Value) -> impl Iterator<Item = &str> {
    value.as_array().into_iter().flatten().filter_map(Value::as_str)
}

#[test]
fn table_of_verdicts() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../fixtures/verdicts.json")).unwrap();
    for case in cases {
        let rules = || format!("User-agent: *\n{}", case["rules"].as_str().unwrap());
        let robots = Robots::parse(case["robots"].as_str().map_or_else(rules, String::from)).unwrap();
        let listed = |dialect: &Dialect| strings(&case["dialects"]).any(|name| name == dialect.name());
        for dialect in
            Dialect::ALL.into_iter().filter(|dialect| case["dialects"].is_null() || listed(dialect))
        {
            let agent = Agent::new(case["agent"].as_str().unwrap_or("FooBot")).in_dialect(dialect);
            for (list, allowed) in [("allowed", true), ("blocked", false)] {
                for url in strings(&case[list]) {
                    let verdict = robots.rules(&agent).check(url).map(|decision| decision.allowed);
                    assert_eq!(verdict, Ok(allowed), "{} {url:?} {dialect:?}", case["about"]);
                }
            }
        }
    }
}

#[test]
fn urls_without_a_verdict() {
    let site = Site::default().only("https://bücher.example:443/robots.txt").unwrap();
    let robots = Robots::parse_for(b"User-agent: *\nDisallow: /a", site).unwrap();
    assert_eq!(robots.is_allowed("https://XN--BCHER-KVA.example/a", "*"), Ok(false));
    assert_eq!(robots.is_allowed("http://bücher.example/a", "*"), Err(UrlError::OtherOrigin));
    assert_eq!(robots.is_allowed("a", "*"), Err(UrlError::Invalid));
    assert_eq!(robots.is_allowed(&"/".repeat(65_537), "*"), Err(UrlError::TooLong));
}

#[test]
fn the_size_limit() {
    assert!(Robots::parse(vec![b'#'; MAX_FILE_BYTES]).is_ok());
    assert!(Robots::parse(vec![b'#'; MAX_FILE_BYTES + 1]).is_err());
}
