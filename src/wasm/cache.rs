//! Holds parsed files within a byte budget, so that JavaScript never has to free one.
//!
//! A JavaScript object owns its source, and loads it again after a miss. A new file only displaces the
//! previous new file, so a loop that parses and drops files stays small. One that is loaded again is kept.
//! If a kept file is evicted and comes back, the budget was too small for the live files, and it grows.

pub trait Weigh {
    /// Roughly the bytes held.
    fn weight(&self) -> usize;
}

const FIRST_BUDGET: usize = 24 << 20;
const MAX_BUDGET: usize = 512 << 20;

struct Slot<T> {
    /// Never reused, so that a stale handle cannot reach another file.
    serial: f64,
    file: Option<Box<T>>,
    weight: usize,
    /// Whether the file's weight is added to the budget.
    pays: bool,
}

impl<T> Slot<T> {
    const EMPTY: Self = Self { serial: -1.0, file: None, weight: 0, pays: false };
}

pub struct Cache<T> {
    /// The first is for the newest file.
    slots: Vec<Slot<T>>,
    free: Vec<u32>,
    weight: usize,
    budget: usize,
    random: u32,
}

impl<T: Weigh> Cache<T> {
    pub const fn new() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), weight: 0, budget: FIRST_BUDGET, random: 1 }
    }

    #[inline(always)]
    pub fn get(&mut self, slot: u32, serial: f64) -> Option<&mut T> {
        self.slots.get_mut(slot as usize).filter(|slot| slot.serial == serial)?.file.as_deref_mut()
    }

    /// Adds a file that has been loaded `earlier` times before, and returns its slot.
    pub fn insert<E>(
        &mut self,
        serial: f64,
        earlier: u32,
        file: impl FnOnce() -> Result<T, E>,
    ) -> Result<u32, E> {
        if self.slots.is_empty() {
            self.slots.push(Slot::EMPTY);
        }
        if earlier == 0 {
            // Freed first, so that the new file gets the same, still cached, memory.
            self.slots[0].file = None;
        }
        let file = Some(Box::new(file()?));
        let slot = if earlier == 0 { 0 } else { self.free.pop().unwrap_or(self.slots.len() as u32) };
        if slot as usize == self.slots.len() {
            self.slots.push(Slot::EMPTY);
        }
        self.slots[slot as usize] = Slot { serial, file, weight: 0, pays: earlier > 1 };
        self.reweigh(slot);
        Ok(slot)
    }

    /// Notes that the file in `kept` has grown, and evicts others to make up for it.
    pub fn reweigh(&mut self, kept: u32) {
        let Some(slot) = self.slots.get_mut(kept as usize).filter(|_| kept > 0) else { return };
        let before = std::mem::replace(&mut slot.weight, slot.file.as_deref().map_or(0, T::weight));
        let own = slot.weight;
        self.weight = self.weight - before + own;
        if slot.pays {
            self.budget = MAX_BUDGET.min(self.budget + own.saturating_sub(before));
        }
        while self.weight > self.budget.max(own) {
            // At random: files asked in turn would always miss if the oldest went first.
            self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let evicted = (self.random >> 8) % self.slots.len() as u32;
            if evicted != kept && self.slots[evicted as usize].weight > 0 {
                self.vacate(evicted);
            }
        }
    }

    /// Drops a kept file that its owner is done with, and takes back what it added to the budget.
    #[cfg(any(feature = "tools", test))]
    pub fn remove(&mut self, slot: u32, serial: f64) {
        if self.get(slot, serial).is_some() {
            let Slot { weight, pays, .. } = self.vacate(slot);
            self.budget = FIRST_BUDGET.max(self.budget.saturating_sub(if pays { weight } else { 0 }));
        }
    }

    fn vacate(&mut self, slot: u32) -> Slot<T> {
        let vacated = std::mem::replace(&mut self.slots[slot as usize], Slot::EMPTY);
        self.weight -= vacated.weight;
        self.free.push(slot);
        vacated
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A file that is nothing but its weight.
    impl Weigh for usize {
        fn weight(&self) -> usize {
            *self
        }
    }

    fn load(cache: &mut Cache<usize>, serial: u32, earlier: u32, weight: usize) -> (u32, f64) {
        (cache.insert::<()>(serial.into(), earlier, || Ok(weight)).unwrap(), serial.into())
    }

    fn held<const N: usize>(cache: &mut Cache<usize>, files: [(u32, f64); N]) -> [bool; N] {
        files.map(|(slot, serial)| cache.get(slot, serial).is_some())
    }

    #[test]
    fn a_new_file_displaces_only_the_previous_new_file() {
        let cache = &mut Cache::new();
        let files = [load(cache, 0, 1, 10), load(cache, 1, 0, 10), load(cache, 2, 0, 10)];
        assert_eq!(held(cache, files), [true, false, true]);
    }

    #[test]
    fn a_stale_handle_cannot_reach_the_file_that_took_its_slot() {
        let cache = &mut Cache::new();
        let old = load(cache, 0, 1, 10);
        cache.remove(old.0, old.1);
        let new = load(cache, 1, 1, 10);
        cache.remove(old.0, old.1);
        assert_eq!(old.0, new.0);
        assert_eq!(held(cache, [old, new]), [false, true]);
    }

    #[test]
    fn a_file_that_grows_past_the_budget_evicts_the_others_and_stays() {
        let cache = &mut Cache::new();
        let [other, growing] = [0, 1].map(|serial| load(cache, serial, 1, 10));
        *cache.get(growing.0, growing.1).unwrap() = 2 * FIRST_BUDGET;
        cache.reweigh(growing.0);
        assert_eq!(held(cache, [other, growing]), [false, true]);
    }

    #[test]
    fn a_file_that_comes_back_adds_to_the_budget_until_it_is_removed() {
        let cache = &mut Cache::new();
        let [first, second] = [0, 1].map(|serial| load(cache, serial, 1, FIRST_BUDGET));
        assert_eq!(held(cache, [first, second]), [false, true]);
        let first = load(cache, 0, 2, FIRST_BUDGET);
        assert_eq!(held(cache, [first, second]), [true, true]);
        cache.remove(first.0, first.1);
        assert_eq!(cache.budget, FIRST_BUDGET);
    }

    #[test]
    fn the_budget_stops_growing_at_its_limit() {
        let cache = &mut Cache::new();
        let files: [_; 10] = std::array::from_fn(|serial| load(cache, serial as u32, 2, MAX_BUDGET / 4));
        assert_eq!(held(cache, files).iter().filter(|&&is_held| is_held).count(), 4);
    }

    #[test]
    fn a_failed_load_leaves_the_kept_files() {
        let cache = &mut Cache::new();
        let kept = load(cache, 0, 1, 10);
        assert_eq!(cache.insert(1.0, 1, || Err("too long")), Err("too long"));
        assert_eq!(held(cache, [kept]), [true]);
    }
}
