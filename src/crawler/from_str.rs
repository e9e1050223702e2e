//! Agents and dialects from text, as in a program's arguments or settings.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use super::{Agent, Dialect};

impl FromStr for Agent {
    type Err = Infallible;

    /// As [`Agent::new`].
    fn from_str(name_or_header: &str) -> Result<Self, Infallible> {
        Ok(Self::new(name_or_header))
    }
}

/// The text is no [`Dialect`]'s name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownDialect;

impl fmt::Display for UnknownDialect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the dialect is not one of {}", Dialect::ALL.map(Dialect::name).join(", "))
    }
}

impl std::error::Error for UnknownDialect {}

impl FromStr for Dialect {
    type Err = UnknownDialect;

    /// Reads what [`Dialect::name`] gives.
    fn from_str(name: &str) -> Result<Self, UnknownDialect> {
        Self::ALL.into_iter().find(|dialect| dialect.name() == name).ok_or(UnknownDialect)
    }
}
