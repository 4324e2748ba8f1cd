//! The end of a push with firm solids, and the moves that must come just before or after them.

use super::shove;
use crate::bind::keep_clear::{When, keep_clear};
use crate::contact::report::Reporter;
use crate::firm::pass::FirmPass;
use crate::movement::scene::Scene;
use crate::solid::active::ActiveSolids;

/// Along a slanted wall, one step back may not be enough.
const HOLDER_STEPS: usize = 3;

#[inline(never)]
pub fn resolve_firmly(
    firm: &mut FirmPass,
    scene: &mut Scene,
    solids: &ActiveSolids,
    reporter: &mut Reporter,
) {
    let roster = &scene.state.roster;
    if roster.may_keep_clear.get() {
        for _ in 0..HOLDER_STEPS {
            if !keep_clear(scene, reporter, 0..roster.ranks(), When::BeforePlacing, true) {
                break;
            }
        }
    }
    shove::mark_victims(scene);
    firm.run(scene, solids, reporter, None);
    if shove::settle(scene, reporter, |rank| firm.how_far_pushed(rank)) {
        firm.keep_sides_again(scene, solids, reporter);
    }
}
