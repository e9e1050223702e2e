//! Holds parsed files within a byte budget, so that JavaScript never has to free one.
//!
//! A JavaScript object owns its source, and loads it again after a miss. A new file only displaces the
//! previous new file, so a loop that parses and drops files stays small. One that is loaded again is kept.
//! If a kept file is evicted and comes back, the budget was too small for the live files, so it is held
//! outside the budget. Eviction takes the files that nobody asks about, of either kind.

pub trait Weigh {
    /// Roughly the bytes held.
    fn weight(&self) -> usize;
}

/// A session that is evicted must be built again, where a file answers from its packed rules meanwhile.
const BUDGET: usize = if cfg!(feature = "tools") { 24 << 20 } else { 2 << 20 };
/// The most that is held, with the files outside the budget.
const MAX_WEIGHT: usize = 512 << 20;

struct Slot<T> {
    /// Never reused, so that a stale handle cannot reach another file.
    serial: f64,
    file: Option<Box<T>>,
    weight: usize,
    /// How often the file was loaded before.
    earlier: u16,
    /// How often eviction has passed it over since it was last asked about.
    idle: u16,
}

impl<T> Slot<T> {
    const EMPTY: Self = Self { serial: -1.0, file: None, weight: 0, earlier: 0, idle: 0 };

    /// The part of its weight that counts against the budget.
    fn charge(&self) -> usize {
        if self.earlier > 1 { 0 } else { self.weight }
    }
}

pub struct Cache<T> {
    /// The first is for the newest file.
    slots: Vec<Slot<T>>,
    free: Vec<u32>,
    weight: usize,
    charged: usize,
    random: u32,
}

impl<T: Weigh> Cache<T> {
    pub const fn new() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), weight: 0, charged: 0, random: 1 }
    }

    #[inline(always)]
    pub fn get(&mut self, slot: u32, serial: f64) -> Option<&mut T> {
        let slot = self.slots.get_mut(slot as usize).filter(|slot| slot.serial == serial)?;
        slot.idle = 0;
        slot.file.as_deref_mut()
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
        self.slots[slot as usize] = Slot { serial, file, weight: 0, earlier: earlier.min(8) as u16, idle: 0 };
        self.reweigh(slot);
        Ok(slot)
    }

    /// Notes that the file in `kept` has grown, and evicts others to make up for it.
    pub fn reweigh(&mut self, kept: u32) {
        let Some(slot) = self.slots.get_mut(kept as usize).filter(|_| kept > 0) else { return };
        let (weight, charge) = (slot.weight, slot.charge());
        slot.weight = slot.file.as_deref().map_or(0, T::weight);
        self.weight = self.weight - weight + slot.weight;
        self.charged = self.charged - charge + slot.charge();
        let (most, budget) = (MAX_WEIGHT.max(slot.weight), BUDGET.max(slot.charge()));
        while self.weight > most || self.charged > budget {
            // At random: files asked in turn would always miss if the oldest went first.
            self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let drawn = (self.random >> 8) % self.slots.len() as u32;
            let slot = &mut self.slots[drawn as usize];
            if drawn != kept && slot.weight > 0 {
                slot.idle += 1;
                // A file that keeps coming back is in use, however seldom.
                if slot.idle > 2 * slot.earlier * slot.earlier {
                    self.vacate(drawn);
                }
            }
        }
    }

    /// Drops a kept file that its owner is done with.
    #[cfg(any(feature = "tools", test))]
    pub fn remove(&mut self, slot: u32, serial: f64) {
        if self.get(slot, serial).is_some() {
            self.vacate(slot);
        }
    }

    fn vacate(&mut self, slot: u32) {
        let vacated = std::mem::replace(&mut self.slots[slot as usize], Slot::EMPTY);
        self.weight -= vacated.weight;
        self.charged -= vacated.charge();
        self.free.push(slot);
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
        *cache.get(growing.0, growing.1).unwrap() = 2 * BUDGET;
        cache.reweigh(growing.0);
        assert_eq!(held(cache, [other, growing]), [false, true]);
    }

    #[test]
    fn a_file_that_comes_back_is_held_outside_the_budget() {
        let cache = &mut Cache::new();
        let [first, second] = [0, 1].map(|serial| load(cache, serial, 1, BUDGET));
        assert_eq!(held(cache, [first, second]), [false, true]);
        let first = load(cache, 0, 2, BUDGET);
        assert_eq!(held(cache, [first, second]), [true, true]);
        cache.remove(first.0, first.1);
        assert_eq!((cache.weight, cache.charged), (BUDGET, BUDGET));
    }

    #[test]
    fn passing_files_evict_what_is_idle_and_not_what_is_asked() {
        let cache = &mut Cache::new();
        let [asked, idle] = [0, 1].map(|serial| load(cache, serial, 2, BUDGET));
        for serial in 2..5000 {
            load(cache, serial, 1, BUDGET / 100);
            assert_eq!(held(cache, [asked]), [true]);
        }
        assert_eq!(held(cache, [idle]), [false]);
        assert!(cache.weight <= 2 * BUDGET);
    }

    #[test]
    fn files_that_come_back_are_held_up_to_a_limit() {
        let cache = &mut Cache::new();
        let files: [_; 10] = std::array::from_fn(|serial| load(cache, serial as u32, 2, MAX_WEIGHT / 4));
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
