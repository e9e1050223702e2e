//! Hears of the rules that match a path.

use super::Priority;

/// What a [`Listener`] wants done with a rule that may match.
#[cfg(feature = "tools")]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Interest {
    Try,
    Skip,
    /// No more rules are wanted.
    Stop,
}

pub trait Listener {
    #[cfg(feature = "tools")]
    fn interest(&mut self, _rule: Priority, _line: u32, _pattern: super::Pattern) -> Interest {
        Interest::Try
    }

    /// Called for each rule that is tried and matches, in any order and perhaps twice.
    fn found(&mut self, rule: Priority);
}

impl<F: FnMut(Priority)> Listener for F {
    fn found(&mut self, rule: Priority) {
        self(rule);
    }
}
