//! The bind pass.

use super::binder::Binder;
use super::chain_order::ChainOrder;
use crate::model::hooks::Hooks;

impl<H: Hooks> Binder<'_, H> {
    /// Updates each bind from rank `from` on, those of entities added meanwhile included. With
    /// `chain_order` it updates all, and each target before its followers. `shortcut` may update
    /// the binds from a rank on itself, and returns the rank that it stopped at.
    pub fn pass(
        &self,
        mut from: usize,
        mut chain_order: Option<&mut ChainOrder>,
        mut shortcut: impl FnMut(usize) -> usize,
    ) {
        while let Some((rank, follower)) = self.next_follower(from) {
            from = shortcut(rank);
            if from > rank {
                continue;
            }
            match &mut chain_order {
                Some(order) => self.update_after_targets(order, rank),
                None => self.update(follower),
            }
            from = rank + 1;
        }
    }
}
