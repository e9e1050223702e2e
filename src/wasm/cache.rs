//! Holds parsed files within a byte budget, so that JavaScript never has to free one.
//!
//! A JavaScript object owns its source, and loads it again after a miss. New files share a small budget,
//! so a loop that parses and drops them stays small. A file that has to be loaded again has proved that
//! it is alive, and joins a large one.

use super::file::File;

const BUDGETS: [usize; 2] = [1 << 17, 128 << 20];

struct Slot {
    /// Never reused, so that a stale handle cannot reach another file.
    serial: f64,
    file: Option<Box<File>>,
    tier: usize,
    weight: usize,
}

#[derive(Default)]
struct Tier {
    slots: Vec<u32>,
    weight: usize,
}

pub struct Cache {
    slots: Vec<Slot>,
    free: Vec<u32>,
    tiers: [Tier; 2],
    random: u32,
}

impl Cache {
    pub const fn new() -> Self {
        const EMPTY: Tier = Tier { slots: Vec::new(), weight: 0 };
        Self { slots: Vec::new(), free: Vec::new(), tiers: [EMPTY; 2], random: 1 }
    }

    #[inline(always)]
    pub fn get(&mut self, slot: u32, serial: f64) -> Option<&mut File> {
        self.slots.get_mut(slot as usize).filter(|slot| slot.serial == serial)?.file.as_deref_mut()
    }

    pub fn insert(&mut self, serial: f64, file: File, reloaded: bool) -> u32 {
        let tier = usize::from(reloaded);
        let filled = Slot { serial, file: Some(Box::new(file)), tier, weight: 0 };
        let slot = self.free.pop().unwrap_or(self.slots.len() as u32);
        match self.slots.get_mut(slot as usize) {
            Some(vacant) => *vacant = filled,
            None => self.slots.push(filled),
        }
        self.tiers[tier].slots.push(slot);
        self.reweigh(slot);
        slot
    }

    /// Notes that the file in `kept` has grown, and evicts others to make up for it.
    pub fn reweigh(&mut self, kept: u32) {
        let slot = &mut self.slots[kept as usize];
        let (tier, budget) = (&mut self.tiers[slot.tier], BUDGETS[slot.tier]);
        tier.weight -= slot.weight;
        slot.weight = slot.file.as_deref().map_or(0, File::weight);
        tier.weight += slot.weight;
        while tier.weight > budget && tier.slots.len() > 1 {
            // At random: files asked in turn would always miss if the oldest went first.
            self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let at = (self.random >> 8) as usize % tier.slots.len();
            if tier.slots[at] != kept {
                let evicted = tier.slots.swap_remove(at);
                tier.weight -= self.slots[evicted as usize].weight;
                self.slots[evicted as usize].file = None;
                self.free.push(evicted);
            }
        }
    }
}
