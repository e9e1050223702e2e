//! Sessions, and the exports that change them.
//!
//! A session is addressed by its `slot` and `serial` number. Every export answers [`MISS`] if it must be
//! opened again.

use std::cell::{OnceCell, RefCell};

use wasm_bindgen::prelude::*;

use crate::lint::Settings;
use crate::session::Session;
use crate::syntax::Span;
use crate::wasm::cache::{Cache, Weigh};
use crate::wasm::input::{Urls, with_input};
use crate::wasm::positions::Positions;
use crate::wasm::views::View;
use crate::wasm::{BAD_ORIGIN, MISS, TOO_LONG, platform};
use crate::{Agent, UrlList};

pub struct Live {
    pub session: Session,
    pub settings: Settings,
    pub from_bytes: bool,
    positions: OnceCell<Positions>,
}

impl Live {
    pub fn view(&self) -> View<'_> {
        let source = self.session.robots().source();
        View {
            source,
            positions: self.positions.get_or_init(|| Positions::new(source.whole(), self.from_bytes)),
        }
    }

    /// The byte offset of a UTF-16 offset, moved back to the start of its character.
    pub fn byte(&self, unit: u32) -> u32 {
        let View { source, positions } = self.view();
        let at = positions.byte(unit);
        at - u32::from(source.bytes().get(at as usize).is_some_and(|byte| byte & 0xC0 == 0x80))
    }

    /// The URLs, if there are any.
    pub fn urls(&self) -> Option<&UrlList> {
        Some(self.session.urls()).filter(|urls| !urls.is_empty())
    }

    pub fn span(&self, from: u32, to: u32) -> Span {
        Span { start: self.byte(from), end: self.byte(to) }
    }
}

impl Weigh for Live {
    fn weight(&self) -> usize {
        self.session.weight()
    }
}

thread_local! {
    static SESSIONS: RefCell<Cache<Live>> = const { RefCell::new(Cache::new()) };
}

#[inline(never)]
pub fn with_live(slot: u32, serial: f64, work: &mut dyn FnMut(&mut Live) -> JsValue) -> JsValue {
    SESSIONS.with_borrow_mut(|sessions| {
        let Some(live) = sessions.get(slot, serial) else { return MISS.into() };
        let answer = work(live);
        sessions.reweigh(slot);
        answer
    })
}

/// Opens an empty session for the origin in the input, and returns its slot. `other_rules` are the audit's ids.
#[wasm_bindgen]
pub fn open(serial: f64, len: usize, earlier: u32, other_rules: &str) -> i32 {
    let live = || {
        let session = Session::new(with_input(len, platform::site)?, Agent::new("*"));
        let mut settings = Settings::default();
        settings.other_rules = other_rules.into();
        Ok(Live { session, settings, from_bytes: false, positions: OnceCell::new() })
    };
    // A session is always worth keeping.
    let slot =
        SESSIONS.with_borrow_mut(|sessions| sessions.insert::<crate::UrlError>(serial, earlier + 1, live));
    slot.map_or(BAD_ORIGIN, |slot| slot as i32)
}

#[wasm_bindgen]
pub fn close(slot: u32, serial: f64) {
    SESSIONS.with_borrow_mut(|sessions| sessions.remove(slot, serial));
}

/// Takes the file from the input.
#[wasm_bindgen]
pub fn set_text(slot: u32, serial: f64, len: usize, from_bytes: bool) -> JsValue {
    with_live(slot, serial, &mut |live| {
        if with_input(len, |text| live.session.set_text(text.bytes())).is_err() {
            return TOO_LONG.into();
        }
        (live.from_bytes, live.positions) = (from_bytes, OnceCell::new());
        JsValue::NULL
    })
}

#[wasm_bindgen]
pub fn set_agent(slot: u32, serial: f64, agent: &str) -> JsValue {
    with_live(slot, serial, &mut |live| {
        live.session.set_agent(Agent::new(agent));
        JsValue::NULL
    })
}

#[wasm_bindgen]
pub fn clear_urls(slot: u32, serial: f64) -> JsValue {
    with_live(slot, serial, &mut |live| {
        *live.session.urls_mut() = UrlList::new(live.session.urls().site().clone());
        JsValue::NULL
    })
}

/// Appends the list of `count` URLs in the input.
#[wasm_bindgen]
pub fn add_urls(slot: u32, serial: f64, len: usize, count: usize) -> JsValue {
    with_live(slot, serial, &mut |live| {
        with_input(len, |list| live.session.urls_mut().extend(Urls::of(list, count).iter()));
        JsValue::NULL
    })
}
