//! The parts of an update that only a hold, or a target with a scale, needs.

use super::binder::Binder;
use super::grip::Grip;
use super::placement::PLACED;
use super::update::Party;
use crate::model::body::Body;
use crate::model::hooks::Hooks;

impl<H: Hooks> Binder<'_, H> {
    /// Begins the hold if it is new. Returns `None` if it has broken, and is now unbound.
    #[inline(never)]
    pub(super) fn take_grip(
        &self,
        [follower, target]: [Party; 2],
        [own, leader]: [&Body; 2],
    ) -> Option<Grip> {
        let grip = Grip::of(&self.state.borrow(), follower.rank, own, leader);
        let grip =
            grip.map_err(|why| self.unbind(follower.rank, target.known_as.entity, why)).ok()?;
        self.state.borrow_mut().roster.set_progress(follower.rank, Some(grip.progress));
        Some(grip)
    }

    /// Places the follower, and ends the bind if it is over.
    #[inline(never)]
    pub(super) fn place_by(
        &self,
        grip: &mut Grip,
        [follower, target]: [Party; 2],
        [own, leader]: [&mut Body; 2],
    ) {
        let step = self.state.borrow().step.get();
        grip.place(&self.state.borrow(), follower.rank, [own, leader], step);
        self.state.borrow_mut().roster.set_progress(follower.rank, Some(grip.progress));
        self.write(follower, own, PLACED);
        if let Some(reason) = grip.end() {
            if let Err(error) = self.state.borrow_mut().note_release(follower.rank) {
                self.events.fault(follower.known_as, error);
            }
            self.unbind(follower.rank, target.known_as.entity, reason);
        }
    }
}
