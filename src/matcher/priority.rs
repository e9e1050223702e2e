//! Which of two matching rules wins.

/// Orders matching rules, the winner last: by rank, then Allow, then the earlier rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Priority(u64);

impl Priority {
    /// No rule matched.
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub(super) fn new(rank: usize, allow: bool, rule: usize) -> Self {
        Self((rank as u64) << 33 | u64::from(allow) << 32 | u64::from(!(rule as u32)))
    }

    #[inline(always)]
    pub fn allows(self) -> bool {
        self == Self::NONE || self.0 >> 32 & 1 == 1
    }

    /// The priority without the rule's place, which only decides the line that is reported.
    #[cfg(feature = "tools")]
    pub fn strength(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub fn rank(self) -> u32 {
        (self.0 >> 33) as u32
    }

    /// The rule's place in its set. Past the end of any set for [`Self::NONE`].
    #[inline(always)]
    pub fn rule(self) -> usize {
        !(self.0 as u32) as usize
    }
}
