//! Blocks and unblocks crawlers, and states usage preferences, in a file that exists.
//!
//! ```
//! use robotlens::Robots;
//! use robotlens::amend::{Amendment, amend};
//!
//! let robots = Robots::parse("User-agent: GPTBot\nDisallow: /\n")?;
//! let mut change = Amendment::default();
//! change.block.push("ClaudeBot");
//! assert_eq!(amend(&robots, &change)?.text, b"User-agent: GPTBot\nUser-agent: ClaudeBot\nDisallow: /\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The edit is made in small steps, each on the file that the last one left. No step is trusted: the result is
//! compared with the original before it is returned.

mod access;
mod draft;
mod followers;
mod leave;
mod place;
mod proof;
mod summary;
mod targets;
mod usage;

use crate::lint::other_kind;
use crate::syntax::Binary;
use crate::{Agent, Refusal, Robots};
use targets::{Names, Targets};

/// Moving one crawler may move another that follows it, and chains are short.
const MAX_ROUNDS: usize = 4;

/// What to change. In a list of crawlers, a purpose such as `@ai` stands for its crawlers.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Amendment<'a> {
    /// These may then fetch nothing.
    pub block: Vec<&'a str>,
    /// These get the general rules, or everything if those block all.
    pub unblock: Vec<&'a str>,
    /// What to say of listing pages in search results.
    pub search: Consent,
    /// What to say of giving pages to a model to answer from.
    pub ai_input: Consent,
    /// What to say of training a model on pages.
    pub ai_train: Consent,
}

/// What to do with one usage preference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Consent {
    /// Leave it as it is.
    #[default]
    Keep,
    /// Allow the use, or refuse it.
    Set(bool),
    /// Say nothing of it.
    Remove,
}

impl Amendment<'_> {
    fn usage(&self) -> [Consent; 3] {
        [self.search, self.ai_input, self.ai_train]
    }
}

/// The result of [`amend`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Amended {
    /// The file, in its own encoding.
    pub text: Vec<u8>,
    /// The crawlers that are blocked now, and were not.
    pub blocked: Vec<String>,
    /// The crawlers that got their access back.
    pub unblocked: Vec<String>,
    /// What was done, in a sentence or two.
    pub summary: String,
}

/// Makes a change with few edits, and proves that it leaves every other crawler as it was.
///
/// # Errors
///
/// A [`Refusal`] for a bad name, a file that is no robots.txt, or an edit that is too large or cannot be proved.
pub fn amend(robots: &Robots, change: &Amendment) -> Result<Amended, Refusal> {
    let targets = Targets::new(robots, change)?;
    check_is_robots_txt(robots)?;
    let (mut file, mut moved) = (robots.clone(), Vec::new());
    for round in 0.. {
        let to_block = access::not_blocked(&file, &targets.block);
        file = block(&file, &to_block, &targets)?;
        let to_unblock = access::held_back(&file, &targets.unblock);
        file = unblock(&file, &to_unblock, &targets)?;
        let Some(mover) = to_block.first().or(to_unblock.first()) else { break };
        if round == MAX_ROUNDS {
            return Err(proof::inseparable(&file, mover));
        }
        moved.extend(to_block.into_iter().chain(to_unblock));
    }
    let restated = usage::restate(&file, change.usage())?;
    let has_new_usage = restated.source().bytes() != file.source().bytes();
    file = restated;
    if !moved.is_empty() || has_new_usage {
        let prove = |file: &Robots| proof::check(robots, file, &targets, change.usage());
        let is_right = |tidy: &Robots| {
            access::not_blocked(tidy, &targets.block).is_empty()
                && access::held_back(tidy, &targets.unblock).is_empty()
                && prove(tidy).is_ok()
        };
        match followers::release(&file, &moved)?.filter(is_right) {
            Some(tidy) => file = tidy,
            None => prove(&file)?,
        }
    }
    Ok(summary::account([robots, &file], &targets, &Names::of(&moved), change.usage(), has_new_usage))
}

fn block(file: &Robots, movers: &[Agent], targets: &Targets) -> Result<Robots, Refusal> {
    if movers.is_empty() {
        return Ok(file.clone());
    }
    let file = followers::hold(file, movers, &targets.block, &targets.unblock)?;
    let file = leave::leave_groups(&file, movers, leave::Aim::Block)?;
    place::close(&file, &access::not_blocked(&file, movers), &targets.block)
}

fn unblock(file: &Robots, movers: &[Agent], targets: &Targets) -> Result<Robots, Refusal> {
    if movers.is_empty() {
        return Ok(file.clone());
    }
    let file = followers::hold(file, movers, &targets.unblock, &targets.block)?;
    let file = leave::leave_groups(&file, movers, leave::Aim::FallBack)?;
    place::open(&file, &access::held_back(&file, movers))
}

fn check_is_robots_txt(robots: &Robots) -> Result<(), Refusal> {
    if let Some(binary) = Binary::of(robots.source().bytes()) {
        return Err(Refusal::File(format!("This is {}. Save the file as plain text.", binary.describe())));
    }
    other_kind(robots).map_or(Ok(()), |why| Err(Refusal::File(why)))
}
