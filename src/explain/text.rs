//! An explanation as one line of text.

use super::explanation::{Explanation, Verdict};
use crate::contact::filter::Refusal;
use crate::geometry::aabb::Miss;
use crate::geometry::axis::Axis;
use crate::model::events::Cause;
use crate::model::settings::Checks;
use std::fmt::{Display, Formatter, Result};

impl Display for Explanation {
    fn fmt(&self, out: &mut Formatter) -> Result {
        write!(out, "slot {}: ", self.slot)?;
        out.write_str(match self.verdict {
            Verdict::Pushes => return self.write_moves("pushes", out),
            Verdict::Separates => return self.write_moves("separates", out),
            Verdict::Blocked => return self.write_moves("blocked", out),
            Verdict::Refused(refusal) => return write_refusal(refusal, out),
            Verdict::ZeroStrength => "selects the target, but its strengths there are zero",
            Verdict::LeftOpen => "a declaration was left open",
            Verdict::BadBody => "the actor's or the target's body is not valid",
            Verdict::NeverDeclared => "never declared in this animation",
            Verdict::Stopped => "stopped",
            Verdict::OutsideFrames => "outside its frames",
            Verdict::Frozen => "the actor is frozen",
            Verdict::WindowSpent => "the actor has already swept in this window",
            Verdict::TargetIsActor => "the target is the actor",
        })
    }
}

impl Explanation {
    fn write_moves(&self, verb: &str, out: &mut Formatter) -> Result {
        out.write_str(verb)?;
        for (whose, [x, y, z]) in [("target", self.target_moves), ("actor", self.actor_moves)] {
            if [x, y, z] != [0.0; 3] {
                write!(out, "; the {whose} moves by ({x:?}, {y:?}, {z:?})")?;
            }
        }
        for axis in Axis::ALL {
            if let Some(cause) = self.stopped_by[axis] {
                write!(out, "; {axis:?} is stopped by ")?;
                write_cause(cause, axis, out)?;
            }
        }
        Ok(())
    }
}

fn write_refusal(refusal: Refusal, out: &mut Formatter) -> Result {
    out.write_str(match refusal {
        Refusal::Outside(Miss { axis, distance: 0.0 }) => {
            return write!(out, "the target only touches the box on {axis:?}");
        }
        Refusal::Outside(Miss { axis, distance }) => {
            let side = if distance < 0.0 { "below" } else { "above" };
            return write!(
                out,
                "the target is outside on {axis:?}, {:?} {side} the box's range",
                distance.abs()
            );
        }
        Refusal::Permission(lacking) => {
            let named = lacking.iter_names().find(|&(_, permission)| permission == lacking);
            return write!(
                out,
                "the permissions lack {}",
                named.map_or("an unknown permission", |(name, _)| name)
            );
        }
        Refusal::Taken(slot) => return write!(out, "slot {slot} has already taken the target"),
        Refusal::NeverTarget => "the body is never a target",
        Refusal::Support => "the actor stands on the target",
        Refusal::NotIncluded => "the target's type is not in the include filter",
        Refusal::Excluded => "the target's type is in the exclude filter",
        Refusal::BoundPair => "the two are bound to each other",
        Refusal::NotSolid => "the target has no solid box that admits the actor",
    })
}

fn write_cause(cause: Cause, axis: Axis, out: &mut Formatter) -> Result {
    out.write_str(match cause {
        Cause::Check(Checks::PLATFORM) => "the check that platforms stay put",
        Cause::Check(Checks::NO_SPEED) => "the check for no speed",
        Cause::Check(Checks::RESISTS_GRABS) => "the check for resisting grabs",
        Cause::Check(Checks::NO_WALK) => "the check for no walk animation",
        Cause::Check(_) => "an unknown check",
        Cause::Fixed => "its being fixed",
        Cause::LevelBind => "its bind to a level coordinate",
        Cause::Hole(index) => return write!(out, "the guard at hole {index}"),
        Cause::Ledge => "the guard at a ledge",
        Cause::MinLimit if axis == Axis::Y => "the target's base",
        Cause::MinLimit => "the lower limit",
        Cause::MaxLimit => "the upper limit",
        Cause::Wall(index) => return write!(out, "wall {index}"),
        Cause::Platform(entity) => {
            return write!(out, "the platform of entity {:#x}", entity.bits());
        }
        Cause::Obstacle(entity) => return write!(out, "the obstacle {:#x}", entity.bits()),
        Cause::Host(blocker) => return write!(out, "the host's blocker {blocker}"),
    })
}
