//! The end of a push with firm solids, and the moves that must come just before or after them.

use super::shove;
use crate::bind::keep_clear::step_back_before_solids;
use crate::contact::report::Reporter;
use crate::firm::pass::FirmPass;
use crate::movement::scene::Scene;
use crate::solid::active::ActiveSolids;

#[inline(never)]
pub fn resolve_firmly(
    firm: &mut FirmPass,
    scene: &mut Scene,
    solids: &ActiveSolids,
    reporter: &mut Reporter,
) {
    step_back_before_solids(scene, reporter);
    shove::mark_victims(scene);
    firm.run(scene, solids, reporter, None);
    if shove::settle(scene, reporter, |rank| firm.how_far_pushed(rank)) {
        firm.keep_sides_again(scene, solids, reporter);
    }
    // They may have moved a holder so that the corner of a wall is between him and his follower.
    if step_back_before_solids(scene, reporter) {
        firm.keep_sides_again(scene, solids, reporter);
    }
}
