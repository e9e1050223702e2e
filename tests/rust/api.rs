//! What a crawler written in Rust needs of the public types.

use std::collections::HashMap;
use std::sync::{Arc, RwLock};
use std::thread;
use std::time::Duration;

use robotlens::{Agent, Dialect, Failure, Outcome, Reason, Robots, Rules, Site};

#[test]
fn a_cache_of_rules_is_shared_between_threads() {
    let cache: Arc<RwLock<HashMap<usize, Rules>>> = Arc::default();
    let fill = |host| {
        let cache = Arc::clone(&cache);
        thread::spawn(move || {
            let file = format!("User-agent: FooBot\nDisallow: /{host}/\nAllow: /*.css\nCrawl-delay: {host}");
            let rules = Robots::parse(file).unwrap().rules(&Agent::new("FooBot"));
            cache.write().unwrap().insert(host, rules);
        })
    };
    [0, 1, 2, 3].map(fill).into_iter().for_each(|thread| thread.join().unwrap());
    let ask = || {
        // Enough questions that the threads race to build each index.
        for folder in 0..100 {
            for (&host, rules) in cache.read().unwrap().iter() {
                assert_eq!(rules.check(&format!("/{folder}/a")).unwrap().allowed, folder != host);
                assert_eq!(rules.group(), Some("FooBot"));
                assert_eq!(rules.robots().crawl_delay(rules.agent()), Some(Duration::from_secs(host as u64)));
            }
        }
    };
    thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(ask))));
    assert_eq!(cache.read().unwrap().len(), 4);
}

#[test]
fn files_agents_and_dialects_are_read_from_text() {
    let robots: Robots = "User-agent: a\nDisallow: /\nSitemap: https://example.com/s.xml".parse().unwrap();
    let copy = robots.clone();
    drop(robots);
    assert!(!copy.rules(&"a/1.0".parse().unwrap()).check("/").unwrap().allowed);
    assert!(copy.sitemaps().eq(["https://example.com/s.xml"]));
    for dialect in Dialect::ALL {
        assert_eq!(dialect.name().parse(), Ok(dialect));
    }
    let error = "altavista".parse::<Dialect>().unwrap_err();
    assert_eq!(error.to_string(), "the dialect is not one of rfc9309, google, bing, yandex");
}

#[test]
fn a_delay_of_any_size_is_a_duration() {
    let delay = |value: &str| {
        Robots::parse(format!("User-agent: *\nCrawl-delay: {value}")).unwrap().crawl_delay(&Agent::new("a"))
    };
    assert_eq!(delay("0.5"), Some(Duration::from_millis(500)));
    assert_eq!(delay(&"9".repeat(30)), Some(Duration::MAX));
    assert_eq!(delay("-1"), None);
}

#[test]
fn what_each_failure_means() {
    let (open, closed) = ((true, Reason::Unavailable), (false, Reason::Unreachable));
    for (failure, outcome, for_most, for_google) in [
        (Failure::Status(302), Outcome::Unavailable, open, open),
        (Failure::Status(304), Outcome::NotModified, closed, closed),
        (Failure::Status(404), Outcome::Unavailable, open, open),
        (Failure::Status(429), Outcome::Unreachable, open, closed),
        (Failure::Status(503), Outcome::Unreachable, closed, closed),
        (Failure::TooManyRedirects, Outcome::Unavailable, open, open),
        (Failure::NoAnswer, Outcome::Unreachable, closed, closed),
    ] {
        let robots = Robots::after_failure(failure, Site::default());
        let verdicts = ["FooBot", "Googlebot"].map(|name| {
            let verdict = robots.rules(&Agent::new(name)).explain("/a").unwrap();
            assert_eq!(robots.is_allowed("/a", name), Ok(verdict.allowed));
            (verdict.allowed, verdict.reason)
        });
        assert_eq!((failure.outcome(), verdicts), (outcome, [for_most, for_google]), "{failure:?}");
    }
}
