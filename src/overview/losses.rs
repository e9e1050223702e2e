//! How many of the listed URLs a set of rules blocks.

use foldhash::HashMap;

use super::MAX_LINES;
use crate::UrlList;
use crate::matcher::RuleSet;

#[derive(Clone, Debug, Default)]
pub struct Losses {
    pub urls: u32,
    /// The places of the few rules that block the most, the costliest first.
    pub rules: Vec<u32>,
}

impl Losses {
    /// From how many URLs each rule decides. Any further counts are left out.
    pub fn new(set: &RuleSet, mut decides: Vec<u32>) -> Self {
        decides.truncate(set.rules.len());
        for (count, _) in decides.iter_mut().zip(&set.rules).filter(|(_, rule)| rule.priority.allows()) {
            *count = 0;
        }
        let urls = decides.iter().sum();
        let costliest = std::iter::from_fn(|| {
            let most = *decides.iter().max().filter(|&&most| most > 0)?;
            let rule = decides.iter().position(|&count| count == most)?;
            decides[rule] = 0;
            Some(rule as u32)
        });
        Self { urls, rules: costliest.take(MAX_LINES).collect() }
    }

    /// Checks every URL.
    pub fn scan(set: &RuleSet, urls: &UrlList) -> Self {
        let (mut decides, index) = (vec![0; set.rules.len() + 1], set.expect(urls.len() as u32));
        urls.each_path(set.dialect.choices().escaping, |path| {
            decides[set.decide_with(index, path).rule().min(set.rules.len())] += 1;
        });
        Self::new(set, decides)
    }
}

/// The losses of some sets, on one list. Sets that say the same are counted once, wherever they stand.
#[derive(Debug, Default)]
pub struct Ledger {
    places: HashMap<Vec<u8>, usize>,
    losses: Vec<Losses>,
}

impl Ledger {
    /// Calls `count` only for a set that may block something, and is neither here nor in `earlier`.
    pub fn losses(&mut self, set: &RuleSet, earlier: &Self, count: &mut dyn FnMut() -> Losses) -> Losses {
        if set.rules.iter().all(|rule| rule.priority.allows()) {
            return Losses::default();
        }
        let identity = identity(set);
        let counted = earlier.places.get(&identity).map(|&place| &earlier.losses[place]);
        let place = *self.places.entry(identity).or_insert(self.losses.len());
        if place == self.losses.len() {
            self.losses.push(counted.map_or_else(count, Losses::clone));
        }
        self.losses[place].clone()
    }
}

/// The same for two sets in which the same place wins on every URL.
fn identity(set: &RuleSet) -> Vec<u8> {
    let choices = set.dialect.choices();
    let mut bytes = vec![choices.escaping as u8, u8::from(choices.always_allows_robots_txt)];
    for rule in &set.rules {
        let pattern = set.pattern(rule);
        bytes.extend_from_slice(&rule.priority.strength().to_le_bytes());
        bytes.extend_from_slice(pattern.text.bytes());
        // No pattern holds a line break.
        bytes.extend_from_slice(&[b'\n', u8::from(pattern.anchored)]);
    }
    bytes
}
