//! Calls that push and bind.

use super::Driver;
use super::boxes::flaws;
use clinch::*;

impl Driver<'_> {
    pub(super) fn call_to_resolve(&self) {
        let stride = self.pick(&[1, 3, 0, 8, 3, 3, 3, u64::MAX / 2]);
        let step = self.step.replace(self.step.get().wrapping_add(stride));
        match self.below(16) {
            0..=8 => self.resolve(self.below(6), self.entity(), step),
            9 | 10 => self.explain(step),
            11 => {
                self.wrong_if(self.scope_open.get(), CLINCH_ERROR_SCOPE);
                self.scope_open
                    .set(attempt!(self, Change, clinch_scope_begin()) | self.scope_open.get());
            }
            12 => {
                self.wrong_if(!self.scope_open.get(), CLINCH_ERROR_SCOPE);
                if self.one_in(2) {
                    attempt!(self, Change, clinch_scope_changed(self.entity()));
                } else if attempt!(self, Change, clinch_scope_end()) {
                    self.scope_open.set(false);
                }
            }
            13 => {
                let (mut events, mut count) =
                    ([const { std::mem::MaybeUninit::<Event>::uninit() }; 2], 0);
                let (list, stride) = (events.as_mut_ptr().cast::<Event>(), self.size_of::<Event>());
                attempt!(
                    self,
                    Query,
                    clinch_events_get(0, list, stride, 2, self.pointer(&mut count))
                );
            }
            _ => self.resolve_twice(self.below(6), step),
        }
    }

    /// Whatever was noted about `entity` counts only for the calls that take it.
    pub(super) fn resolve(&self, which: usize, entity: Entity, step: u64) {
        let was_sound = self.sound_keys();
        if !matches!(which, 3 | 4) {
            self.wrongs.take();
        }
        match which {
            0 => attempt!(self, Resolve, clinch_tick(step)),
            1 if step % 2 == 1 => attempt!(self, Resolve, clinch_bind_pass_at(step)),
            1 => attempt!(self, Resolve, clinch_bind_pass()),
            2 => attempt!(self, Resolve, clinch_push_pass(step)),
            3 => {
                let held_up = self.model.borrow().is_held_up(entity);
                self.wrong_if(held_up, CLINCH_ERROR_DECLARATION_OPEN);
                attempt!(self, Resolve, clinch_push_actor(entity, step))
            }
            4 if step % 2 == 1 => attempt!(self, Resolve, clinch_bind_update_at(entity, step)),
            4 => attempt!(self, Resolve, clinch_bind_update(entity)),
            _ => attempt!(self, Resolve, clinch_solid_pass()),
        };
        let runs_no_script = self.muted.get() || matches!(which, 2 | 3 | 5);
        if runs_no_script {
            let is_sound = self.sound_keys();
            for key in self.model.borrow().entities.iter().map(|record| record.key) {
                assert_eq!(was_sound.contains(&key), is_sound.contains(&key), "body {key}");
            }
        }
    }

    pub(super) fn sound_keys(&self) -> std::collections::BTreeSet<u64> {
        let model = self.model.borrow();
        let sound = model.entities.iter().filter(|it| flaws(&it.actor.body.get()).next().is_none());
        sound.map(|record| record.key).collect()
    }
}
