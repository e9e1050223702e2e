//! Why an input cannot be written.

use std::fmt;

use crate::wording::quote;

/// An input that was refused. It displays as a sentence with the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// One value is wrong.
    #[non_exhaustive]
    Value {
        /// Where it is, such as `groups[0].crawl_delay`.
        field: String,
        /// The value as it was given.
        value: String,
        /// What is wrong with it, and the remedy.
        reason: String,
    },
    /// The input is past the limit that this sentence states.
    TooLarge(String),
    /// The file cannot be edited, for the reason that this sentence gives.
    File(String),
}

impl Refusal {
    pub(crate) fn of(field: &str, value: &str, reason: &str) -> Self {
        Self::Value { field: field.into(), value: value.into(), reason: reason.into() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Value { field, value, reason } => {
                write!(f, "The value {} in {field} {reason}.", quote(value))
            }
            Self::TooLarge(message) | Self::File(message) => f.write_str(message),
        }
    }
}

impl std::error::Error for Refusal {}
