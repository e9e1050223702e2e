//! Splits one log into lines, and hands each request to the survey.

use std::collections::HashSet;
use std::{io, mem};

use super::Survey;
use super::formats::{Request, Skip, combined, json, w3c};
use crate::bytes::{BLOCK, Window, is};

/// Room for a batch of Vercel's records. A longer line is junk.
const MAX_LINE_BYTES: usize = 8 << 20;
/// The records of one request stand close together.
const RECENT_IDS: usize = 10_000;
const MAX_ID_BYTES: usize = 100;
/// A file whose first lines are all junk need not be read to its end.
const HOPELESS_LINES: u64 = 10_000;

/// How the lines of one log were taken. Blank lines and comments are not counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineCounts {
    /// Those that record a request.
    pub requests: u64,
    /// Those that are cut off, or in no known format.
    pub junk: u64,
    /// Those whose format has no User-Agent field.
    pub without_agent: u64,
    /// Those that are sound, but record no request for a path.
    pub other: u64,
    /// The number of the first line that is junk or has no User-Agent field.
    pub first_skipped: Option<u64>,
    /// Whether the gzip stream is damaged or ends early, so that any number of lines are missing.
    pub is_damaged: bool,
}

impl LineCounts {
    /// Why nothing can be concluded from this log, if that is so.
    pub fn refusal(&self) -> Option<String> {
        let Self { requests, junk, without_agent, other, .. } = *self;
        if requests == 0 && self.is_damaged {
            Some("The gzip file is cut short or damaged. Download or compress it again.".into())
        } else if junk + without_agent <= requests + other {
            None
        } else if without_agent >= junk {
            Some("It has no User-Agent field, so it names no crawler. Have the server log that header, as the combined format does.".into())
        } else {
            Some(format!(
                "Most of its lines are not understood, from line {} on. Give an access log in the combined format, a W3C log with its #Fields line, or JSON lines from Caddy, Cloudflare or Vercel.",
                self.first_skipped.unwrap_or(1)
            ))
        }
    }

    /// Whether to stop reading.
    pub fn is_hopeless(&self) -> bool {
        self.requests + self.other == 0 && self.junk + self.without_agent >= HOPELESS_LINES
    }
}

#[derive(Debug)]
pub struct Lines {
    pub survey: Survey,
    pub counts: LineCounts,
    /// The start of a line whose end has not come.
    partial: Vec<u8>,
    is_too_long: bool,
    /// The line feeds so far.
    ended: u64,
    columns: Option<w3c::Columns>,
    recent_ids: [HashSet<Box<[u8]>>; 2],
}

impl Lines {
    pub fn new(survey: Survey) -> Self {
        Self {
            survey,
            counts: LineCounts::default(),
            partial: Vec::new(),
            is_too_long: false,
            ended: 0,
            columns: None,
            recent_ids: Default::default(),
        }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        // The last block serves as slack, and waits with the partial line.
        let Some(end) = bytes.len().checked_sub(BLOCK) else { return self.push_copy(bytes) };
        self.push_window(Window::padded(bytes));
        self.push_copy(&bytes[end..]);
    }

    fn push_copy(&mut self, bytes: &[u8]) {
        self.push_window(Window::copy(bytes, &mut Vec::new()));
    }

    fn push_window(&mut self, mut rest: Window) {
        loop {
            let end = rest.position(0, |block| is(block, b'\n') | is(block, b'\r'));
            let Some(ending) = rest.get(end) else { return self.hold(rest.bytes()) };
            if self.partial.is_empty() && !self.is_too_long {
                self.read(rest.slice(0..end));
            } else {
                self.hold(&rest.bytes()[..end]);
                self.end_partial();
            }
            self.ended += u64::from(ending == b'\n');
            rest = rest.from(end + 1);
        }
    }

    fn hold(&mut self, bytes: &[u8]) {
        self.is_too_long |= self.partial.len() + bytes.len() > MAX_LINE_BYTES;
        if !self.is_too_long {
            self.partial.extend_from_slice(bytes);
        }
    }

    pub fn end_partial(&mut self) {
        let mut line = mem::take(&mut self.partial);
        if mem::take(&mut self.is_too_long) {
            self.count(Err(Skip::Junk))
        } else {
            self.read(Window::pad(&mut line))
        }
    }

    fn read(&mut self, mut line: Window) {
        // Logs that were joined may have a byte order mark anywhere, and a truncated one starts with NULs.
        while let Some(skipped) = match line.bytes() {
            [0xEF, 0xBB, 0xBF, ..] => Some(3),
            [0 | b' ' | b'\t', ..] => Some(1),
            _ => None,
        } {
            line = line.from(skipped);
        }
        match (line.bytes(), &self.columns) {
            ([], _) => {}
            (bytes @ [b'#', ..], _) => self.columns = w3c::Columns::of(bytes).or(self.columns.take()),
            (bytes @ ([b'{', ..] | [b'[', b'{', ..]), _) => self.read_json(bytes),
            (bytes, Some(columns)) => {
                self.count(columns.parse(bytes).or_else(|skip| combined::parse(line).map_err(|_| skip)))
            }
            (_, None) => self.count(combined::parse(line)),
        }
    }

    #[inline(never)]
    fn read_json(&mut self, line: &[u8]) {
        let Ok(records) = json::records(line) else { return self.count(Err(Skip::Junk)) };
        for record in &records {
            let request = record.request();
            let is_repeat = request.is_ok() && record.request_id().is_some_and(|id| self.is_repeat(id));
            self.count(if is_repeat { Err(Skip::Other) } else { request });
        }
    }

    fn is_repeat(&mut self, id: &[u8]) -> bool {
        let [newer, older] = &mut self.recent_ids;
        if newer.len() >= RECENT_IDS {
            *older = mem::take(newer);
        }
        (1..=MAX_ID_BYTES).contains(&id.len()) && (older.contains(id) || !newer.insert(id.into()))
    }

    #[inline(always)]
    fn count(&mut self, request: Result<Request, Skip>) {
        let counts = &mut self.counts;
        let skip = match request.and_then(|request| self.survey.add(&request)) {
            Ok(()) => return counts.requests += 1,
            Err(Skip::Other) => return counts.other += 1,
            Err(Skip::Junk) => &mut counts.junk,
            Err(Skip::NoAgent) => &mut counts.without_agent,
        };
        *skip += 1;
        counts.first_skipped.get_or_insert(self.ended + 1);
    }
}

impl io::Write for Lines {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
