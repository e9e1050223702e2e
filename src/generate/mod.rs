//! Writes a robots.txt from a policy.
//!
//! ```
//! use robotlens::generate::{Part, Policy, generate};
//!
//! let mut policy = Policy::default();
//! policy.shared.block.push((Part::Folder, "my files/"));
//! assert_eq!(generate(&policy)?, "User-agent: *\nDisallow: /my%20files/\n");
//! # Ok::<(), robotlens::Refusal>(())
//! ```

mod glob;
mod policy;
mod presets;
mod remarks;
mod rules;
mod values;
mod writer;

pub use policy::{Access, Group, Part, Policy};
pub use presets::preset;
pub use writer::generate;
pub(crate) use writer::{check_spelling, family};

/// Every block is compared with every exception, so their number is bounded.
const MAX_VALUES: usize = 5000;

fn line(text: &mut String, key: &str, value: &str) {
    *text += &format!("{key}: {value}\n");
}
