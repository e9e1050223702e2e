//! The exports behind `parse`.
//!
//! A file is addressed by its `slot` and `serial` number. An agent is addressed by its serial number
//! alone. Every query answers [`MISS`] if the file must be loaded again.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use wide::bytemuck::cast_slice_mut;

use super::encoding::Encoding;
use super::file::File;
use super::{contents, fetch, packed};
use crate::bytes::{Window, in_bounds};
use crate::wasm::cache::Cache;
use crate::wasm::input::{Urls, text, with_buffer, with_input};
use crate::wasm::{BAD_ORIGIN, MISS, TOO_LONG, platform, status_of, views};
use crate::{Agent, Dialect, Robots, UrlError};

/// JavaScript forgets an agent before this many newer ones exist.
const AGENTS: usize = 1024;

struct Engine {
    files: Cache<File>,
    /// A ring, by serial number.
    agents: Vec<Agent>,
    scratch: Vec<u8>,
    answers: Vec<u32>,
}

thread_local! {
    static ENGINE: RefCell<Engine> = const {
        RefCell::new(Engine { files: Cache::new(), agents: Vec::new(), scratch: Vec::new(), answers: Vec::new() })
    };
}

/// What one query works with.
struct Query<'a> {
    file: &'a File,
    rules: usize,
    agent: &'a Agent,
    scratch: &'a mut Vec<u8>,
    answers: &'a mut Vec<u32>,
}

impl Engine {
    #[inline(always)]
    fn query(&mut self, slot: u32, serial: f64, agent: u32) -> Option<Query<'_>> {
        let found = self.files.get(slot, serial)?.find(agent);
        let rules = found.or_else(|| self.compile(slot, serial, agent))?;
        Some(Query {
            file: self.files.get(slot, serial)?,
            rules,
            agent: &self.agents[agent as usize % AGENTS],
            scratch: &mut self.scratch,
            answers: &mut self.answers,
        })
    }

    #[cold]
    fn compile(&mut self, slot: u32, serial: f64, agent: u32) -> Option<usize> {
        let rules = self.files.get(slot, serial)?.compile(agent, &self.agents[agent as usize % AGENTS]);
        self.files.reweigh(slot);
        Some(rules)
    }

    /// Many files are asked only once, so rules are kept from the second question on.
    #[inline(never)]
    fn check_unprepared(
        &mut self,
        slot: u32,
        serial: f64,
        agent: u32,
        url: Window,
        encoding: Encoding,
    ) -> i32 {
        let Some(file) = self.files.get(slot, serial) else { return MISS };
        let asker = &self.agents[agent as usize % AGENTS];
        let status = if std::mem::replace(&mut file.asked, true) {
            let at = file.compile(agent, asker);
            file.status(at, url, encoding, &mut self.scratch)
        } else {
            let allowed = file.robots.allows_once(
                asker,
                file.dialect_of(asker),
                encoding.to_utf8(url, &mut Vec::new()),
                &mut self.scratch,
            );
            allowed.map_or_else(status_of, u8::from)
        };
        self.files.reweigh(slot);
        status.into()
    }
}

/// Reads an agent from the input. Serial numbers count up from 0.
#[wasm_bindgen]
pub fn add_agent(serial: u32, len: usize) {
    let agent = with_input(len, |input| Agent::new(text(input)));
    ENGINE.with_borrow_mut(|engine| match engine.agents.get_mut(serial as usize % AGENTS) {
        Some(oldest) => *oldest = agent,
        None => engine.agents.push(agent),
    });
}

/// Reads a file of `file_len` bytes and then its origin from the input, and returns the file's slot.
/// `encoding` is past the last for a file that came as bytes. `dialect` is past the last for none. `earlier` counts the file's earlier loads. `failure` is as
/// [`fetch::failure`] reads it.
#[wasm_bindgen]
pub fn load(
    serial: f64,
    file_len: usize,
    len: usize,
    dialect: usize,
    encoding: u8,
    earlier: u32,
    failure: i32,
) -> i32 {
    let file = || {
        with_input(len, |input| {
            let site = platform::site(input.from(file_len)).map_err(|_| BAD_ORIGIN)?;
            let robots = match fetch::failure(failure) {
                Some(failure) => Robots::after_failure(failure, site),
                None => {
                    let mut buffer = Vec::new();
                    let text = Encoding::of(encoding).to_utf8(input.slice(0..file_len), &mut buffer);
                    Robots::parse_for(text.bytes(), site).map_err(|_| TOO_LONG)?
                }
            };
            Ok(File::new(robots, Dialect::ALL.get(dialect).copied(), encoding > Encoding::Utf16 as u8))
        })
    };
    ENGINE
        .with_borrow_mut(|engine| engine.files.insert(serial, earlier, file))
        .map_or_else(|code| code, |slot| slot as i32)
}

/// The status of the URL in the input.
#[wasm_bindgen]
pub fn check(slot: u32, serial: f64, agent: u32, len: usize, encoding: u8) -> i32 {
    let encoding = Encoding::of(encoding);
    ENGINE.with_borrow_mut(|engine| {
        with_input(len, |url| {
            let Some(file) = engine.files.get(slot, serial) else { return MISS };
            match file.find(agent) {
                Some(at) => file.status(at, url, encoding, &mut engine.scratch).into(),
                None => engine.check_unprepared(slot, serial, agent, url, encoding),
            }
        })
    })
}

/// An agent's rules as a text for [`check_packed`].
#[wasm_bindgen]
pub fn pack(slot: u32, serial: f64, agent: u32) -> JsValue {
    ENGINE.with_borrow_mut(|engine| {
        let Some(query) = engine.query(slot, serial, agent) else { return MISS.into() };
        packed::pack(query.file.robots.site(), query.file.set(query.rules), query.scratch);
        text(Window::pad(query.scratch)).into()
    })
}

/// The status of the URL in the input, under the packed rules that follow it.
#[wasm_bindgen]
pub fn check_packed(url_len: usize, len: usize, encoding: u8) -> u8 {
    ENGINE.with_borrow_mut(|engine| {
        with_input(len, |input| {
            packed::status(
                input.from(url_len),
                input.slice(0..url_len),
                Encoding::of(encoding),
                &mut engine.scratch,
            )
        })
    })
}

/// Replaces the list of `count` URLs in the input with `lines` deciding lines, which is none or all, and then
/// one status each.
#[wasm_bindgen]
pub fn check_all(
    slot: u32,
    serial: f64,
    agent: u32,
    len: usize,
    encoding: u8,
    count: usize,
    lines: usize,
) -> i32 {
    ENGINE.with_borrow_mut(|engine| {
        let Some(query) = engine.query(slot, serial, agent) else { return MISS };
        query.answers.resize(lines + count.div_ceil(4), 0);
        let (lines, statuses) = in_bounds(query.answers.split_at_mut_checked(lines));
        let statuses = in_bounds(cast_slice_mut(statuses).get_mut(..count));
        with_input(len, |list| {
            let urls = (Urls::of(list, count), Encoding::of(encoding));
            query.file.statuses(query.rules, urls, (statuses, lines), query.scratch)
        });
        with_buffer(|buffer| {
            buffer.iter_mut().zip(&*query.answers).for_each(|(word, answer)| *word = *answer)
        });
        0
    })
}

/// Runs a query about the URL in the input whose answer is an object, or else a code.
fn describe(
    slot: u32,
    serial: f64,
    agent: u32,
    len: usize,
    ask: fn(&Query, &str) -> Result<JsValue, UrlError>,
) -> JsValue {
    ENGINE.with_borrow_mut(|engine| {
        let Some(query) = engine.query(slot, serial, agent) else { return MISS.into() };
        with_input(len, |url| ask(&query, text(url))).unwrap_or_else(|error| status_of(error).into())
    })
}

#[wasm_bindgen]
pub fn explain(slot: u32, serial: f64, agent: u32, len: usize) -> JsValue {
    describe(slot, serial, agent, len, |query, url| {
        views::verdict(query.file.view(), &query.file.rules(query.rules, query.agent), url)
    })
}

#[wasm_bindgen]
pub fn usage(slot: u32, serial: f64, agent: u32, len: usize) -> JsValue {
    describe(slot, serial, agent, len, |query, url| {
        Ok(contents::usage(query.file.rules(query.rules, query.agent).usage(url)?))
    })
}

/// The delay in seconds, or `undefined`.
#[wasm_bindgen]
pub fn crawl_delay(slot: u32, serial: f64, agent: u32) -> JsValue {
    describe(slot, serial, agent, 0, |query, _| {
        Ok(query.file.robots.crawl_delay_seconds(&query.file.reader(query.agent)).into())
    })
}

#[wasm_bindgen]
pub fn sitemaps(slot: u32, serial: f64, agent: u32) -> JsValue {
    describe(slot, serial, agent, 0, |query, _| Ok(contents::sitemaps(query.file)))
}

#[wasm_bindgen]
pub fn contents(slot: u32, serial: f64, agent: u32) -> JsValue {
    describe(slot, serial, agent, 0, |query, _| Ok(contents::contents(query.file)))
}
