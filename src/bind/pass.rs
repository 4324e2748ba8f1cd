//! The bind pass.

use super::binder::Binder;
use super::chain_order::ChainOrder;
use crate::model::hooks::Hooks;

impl<H: Hooks> Binder<'_, H> {
    /// Updates each bind from rank `from` on, those of entities added meanwhile included. With
    /// `chain_order` it updates all, and each target before its followers.
    pub fn pass(&self, mut from: usize, mut chain_order: Option<&mut ChainOrder>) {
        while let Some((rank, follower)) = self.next_follower(from) {
            match &mut chain_order {
                Some(order) => self.update_after_targets(order, rank),
                None => self.update(follower),
            }
            from = rank + 1;
        }
    }
}
