//! Takes one log in pieces, gzipped or not.

use std::io::Write;

use flate2::write::MultiGzDecoder;

use super::lines::Lines;
use super::{LineCounts, Survey};

/// No text starts with it.
const GZIP_START: u8 = 0x1F;

/// Adds one log to a survey.
#[derive(Debug)]
pub struct LogReader {
    /// A plain log goes straight to the lines inside it.
    unzipper: MultiGzDecoder<Lines>,
    is_gzip: Option<bool>,
}

impl LogReader {
    /// Starts on a log.
    pub fn new(survey: Survey) -> Self {
        Self { unzipper: MultiGzDecoder::new(Lines::new(survey)), is_gzip: None }
    }

    /// Reads the next piece, which may end anywhere.
    pub fn write(&mut self, bytes: &[u8]) {
        let Some(&first) = bytes.first() else { return };
        if !*self.is_gzip.get_or_insert(first == GZIP_START) {
            self.unzipper.get_mut().push(bytes);
        } else if !self.counts().is_damaged && self.unzipper.write_all(bytes).is_err() {
            self.unzipper.get_mut().counts.is_damaged = true;
        }
    }

    /// How the lines so far were taken.
    pub fn counts(&self) -> &LineCounts {
        &self.unzipper.get_ref().counts
    }

    /// Ends the log. The survey can go on with another.
    pub fn finish(mut self) -> (Survey, LineCounts) {
        let is_whole = self.is_gzip != Some(true) || self.unzipper.try_finish().is_ok();
        let lines = self.unzipper.get_mut();
        lines.end_partial();
        lines.counts.is_damaged |= !is_whole;
        (lines.survey.take(), lines.counts.clone())
    }
}
