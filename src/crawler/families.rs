//! Names such as `Yandex*`, whose chain holds for any name that starts the same way.

use super::{Agent, CHAINS};

impl Agent {
    /// For each family, a member that the table does not list. It has the family's own name, with as many
    /// more stars as it takes for `is_taken` to be false.
    pub(crate) fn unlisted_members(is_taken: impl Fn(&Self) -> bool) -> impl Iterator<Item = Self> {
        CHAINS.iter().filter(|chain| chain.name.ends_with('*')).map(move |family| {
            let mut member = Self::new(family.name);
            while is_taken(&member) {
                member = Self::new(&[member.name(), "*"].concat());
            }
            member
        })
    }
}
