//! The exports behind `parse`.
//!
//! A file is addressed by its `slot` and `serial` number. An agent is addressed by its serial number
//! alone. Every query answers [`MISS`] if the file must be loaded again.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::cache::Cache;
use super::file::File;
use super::input::{text, with_buffer, with_input};
use super::{platform, views};
use crate::bytes::Window;
use crate::matcher::{Priority, RuleSet};
use crate::{Agent, Dialect, Robots, UrlError};

const MISS: i32 = -1;
const TOO_LONG: i32 = -2;
const BAD_ORIGIN: i32 = -3;
const INVALID: u8 = 2;
const OTHER_ORIGIN: u8 = 3;
/// JavaScript forgets an agent before this many newer ones exist.
const AGENTS: usize = 1024;

struct Engine {
    files: Cache,
    /// A ring, by serial number.
    agents: Vec<Agent>,
    scratch: Vec<u8>,
    statuses: Vec<u8>,
}

thread_local! {
    static ENGINE: RefCell<Engine> = const {
        RefCell::new(Engine { files: Cache::new(), agents: Vec::new(), scratch: Vec::new(), statuses: Vec::new() })
    };
}

/// What one query works with.
struct Query<'a> {
    file: &'a File,
    rules: usize,
    agent: &'a Agent,
    scratch: &'a mut Vec<u8>,
    statuses: &'a mut Vec<u8>,
}

impl Engine {
    #[inline(always)]
    fn query(&mut self, slot: u32, serial: f64, agent: f64) -> Option<Query<'_>> {
        let found = self.files.get(slot, serial)?.find(agent);
        let rules = found.or_else(|| self.compile(slot, serial, agent))?;
        Some(Query {
            file: self.files.get(slot, serial)?,
            rules,
            agent: &self.agents[agent as u64 as usize % AGENTS],
            scratch: &mut self.scratch,
            statuses: &mut self.statuses,
        })
    }

    #[cold]
    fn compile(&mut self, slot: u32, serial: f64, agent: f64) -> Option<usize> {
        let rules =
            self.files.get(slot, serial)?.compile(agent, &self.agents[agent as u64 as usize % AGENTS]);
        self.files.reweigh(slot);
        Some(rules)
    }
}

#[inline(never)]
fn decide(robots: &Robots, set: &RuleSet, url: Window, scratch: &mut Vec<u8>) -> Result<Priority, UrlError> {
    Ok(set.decide(robots.site().path(url, set.dialect.choices().escaping, scratch)?))
}

/// The `Status` of a URL that has no verdict.
pub fn status_of(error: UrlError) -> u8 {
    if error == UrlError::OtherOrigin { OTHER_ORIGIN } else { INVALID }
}

/// The answer to a question about a single URL that has no verdict.
pub fn code_of(error: UrlError) -> i32 {
    if error == UrlError::TooLong { TOO_LONG } else { status_of(error).into() }
}

/// Reads an agent from the input. Serial numbers count up from 0.
#[wasm_bindgen]
pub fn add_agent(serial: f64, len: usize) {
    let agent = with_input(len, |input| Agent::new(text(input)));
    ENGINE.with_borrow_mut(|engine| match engine.agents.get_mut(serial as u64 as usize % AGENTS) {
        Some(oldest) => *oldest = agent,
        None => engine.agents.push(agent),
    });
}

/// Reads an origin of `origin_len` bytes and then a file from the input, and returns the file's slot.
/// `dialect` is past the last for none.
#[wasm_bindgen]
pub fn load(
    serial: f64,
    origin_len: usize,
    len: usize,
    dialect: usize,
    from_bytes: bool,
    reloaded: bool,
) -> i32 {
    let parsed = with_input(len, |input| {
        let site = platform::site(text(input.slice(0..origin_len))).map_err(|_| BAD_ORIGIN)?;
        let robots = Robots::parse_for(input.slice(origin_len..len).bytes(), site).map_err(|_| TOO_LONG)?;
        let file = File::new(robots, Dialect::ALL.get(dialect).copied(), from_bytes);
        Ok(ENGINE.with_borrow_mut(|engine| engine.files.insert(serial, file, reloaded) as i32))
    });
    parsed.unwrap_or_else(|code| code)
}

/// The deciding line times four, plus the status, of the URL in the input.
#[wasm_bindgen]
pub fn check(slot: u32, serial: f64, agent: f64, len: usize) -> i32 {
    ENGINE.with_borrow_mut(|engine| {
        let Some(query) = engine.query(slot, serial, agent) else { return MISS };
        let set = query.file.set(query.rules);
        match with_input(len, |url| decide(&query.file.robots, set, url, query.scratch)) {
            Ok(winner) => (set.line(winner) << 2) as i32 | i32::from(winner.allows()),
            Err(error) => code_of(error),
        }
    })
}

/// Replaces the lines of the input with one status each, and returns their number, `expected` if all is well.
#[wasm_bindgen]
pub fn check_all(slot: u32, serial: f64, agent: f64, len: usize, expected: u32) -> i32 {
    ENGINE.with_borrow_mut(|engine| {
        let Some(query) = engine.query(slot, serial, agent) else { return MISS };
        let set = query.file.set(query.rules);
        set.expect(expected);
        query.statuses.clear();
        with_input(len, |list| {
            for url in list.lines() {
                let winner = decide(&query.file.robots, set, url, query.scratch);
                query.statuses.push(winner.map_or_else(status_of, |winner| winner.allows().into()));
            }
        });
        with_buffer(|buffer| buffer[..query.statuses.len()].copy_from_slice(query.statuses));
        query.statuses.len() as i32
    })
}

/// Runs a query about the URL in the input whose answer is an object, or else a code.
fn describe(
    slot: u32,
    serial: f64,
    agent: f64,
    len: usize,
    ask: fn(&Query, &str) -> Result<JsValue, UrlError>,
) -> JsValue {
    ENGINE.with_borrow_mut(|engine| {
        let Some(query) = engine.query(slot, serial, agent) else { return MISS.into() };
        with_input(len, |url| ask(&query, text(url))).unwrap_or_else(|error| code_of(error).into())
    })
}

#[wasm_bindgen]
pub fn explain(slot: u32, serial: f64, agent: f64, len: usize) -> JsValue {
    describe(slot, serial, agent, len, |query, url| {
        views::verdict(query.file, &query.file.rules(query.rules, query.agent), query.agent, url)
    })
}

#[wasm_bindgen]
pub fn usage(slot: u32, serial: f64, agent: f64, len: usize) -> JsValue {
    describe(slot, serial, agent, len, |query, url| {
        Ok(views::usage(query.file.robots.usage(url, &query.file.reader(query.agent))?))
    })
}

/// The delay in seconds, or `undefined`.
#[wasm_bindgen]
pub fn crawl_delay(slot: u32, serial: f64, agent: f64) -> JsValue {
    describe(slot, serial, agent, 0, |query, _| {
        Ok(query.file.robots.crawl_delay(&query.file.reader(query.agent)).into())
    })
}

#[wasm_bindgen]
pub fn sitemaps(slot: u32, serial: f64, agent: f64) -> JsValue {
    describe(slot, serial, agent, 0, |query, _| Ok(views::sitemaps(query.file)))
}

#[wasm_bindgen]
pub fn contents(slot: u32, serial: f64, agent: f64) -> JsValue {
    describe(slot, serial, agent, 0, |query, _| Ok(views::contents(query.file)))
}
