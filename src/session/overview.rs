//! Keeps every crawler's count of blocked URLs current while the file is typed.

use std::sync::Arc;

use super::{Session, Winners};
use crate::UrlList;
use crate::matcher::RuleSet;
use crate::overview::{Ledger, Losses, Overview, survey};

/// An edit changes one group, which the dialects read in up to four ways. Typing a name into it makes two.
const MAX_FOLLOWED: usize = 8;

#[derive(Debug, Default)]
pub struct Counts {
    /// Those of the last overview.
    ledger: Ledger,
    /// The winners of the sets that changed most lately, the latest first.
    followed: Vec<Winners>,
}

impl Counts {
    #[cfg(feature = "wasm")]
    pub fn weight(&self) -> usize {
        self.followed.iter().map(|winners| 8 * winners.rules.len()).sum()
    }
}

impl Session {
    /// As [`overview`](crate::overview::overview). It counts again only for the crawlers that an edit touches.
    pub fn overview(&mut self) -> Overview {
        let Counts { ledger, followed } = &mut self.counts;
        let earlier = std::mem::take(ledger);
        survey(&self.robots, self.urls.checked(), &mut |set| {
            ledger.losses(set, &earlier, &mut || recount(followed, set, &self.urls))
        })
    }
}

fn recount(followed: &mut Vec<Winners>, set: &Arc<RuleSet>, urls: &UrlList) -> Losses {
    let paths = urls.paths(set.dialect.choices().escaping);
    let near = followed
        .iter_mut()
        .position(|winners| winners.dialect() == set.dialect && winners.follow(set, paths));
    let winners = near.map_or_else(|| Winners::new(set.clone(), paths), |at| followed.remove(at));
    let losses = Losses::new(set, winners.decides());
    followed.truncate(MAX_FOLLOWED - 1);
    followed.insert(0, winners);
    losses
}
