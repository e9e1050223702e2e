//! Paths, patterns and the contest between rules.

mod index;
mod listener;
pub(crate) mod normalize;
#[cfg(all(feature = "wasm", not(all(feature = "tools", target_family = "wasm"))))]
mod packed;
mod pattern;
mod priority;
mod rule_set;
mod sieve;
mod trie;

#[cfg(feature = "tools")]
pub(crate) use listener::Interest;
pub(crate) use listener::Listener;
pub(crate) use pattern::Pattern;
pub(crate) use priority::Priority;
#[cfg(feature = "tools")]
pub(crate) use rule_set::Rule as CompiledRule;
pub(crate) use rule_set::{ROOT, RuleSet};
pub(crate) use sieve::Misses;
#[cfg(all(feature = "wasm", not(all(feature = "tools", target_family = "wasm"))))]
pub(crate) use {packed::packed_allows, rule_set::is_exempt};
