//! An explanation as one line of text.

use super::explanation::{Explanation, Remarks, Verdict};
use crate::contact::filter::Refusal;
use crate::geometry::aabb::Miss;
use crate::geometry::axis::Axis;
use crate::model::events::{Cause, Reason};
use crate::model::settings::Checks;
use crate::push::shove::Idle;
use std::fmt::{Display, Formatter, Result};

/// What the text calls those whose moves are `target_moves` and `actor_moves`.
type Parties = [&'static str; 2];

const OF_BOX: Parties = ["target", "actor"];
const OF_SHOVE: Parties = ["victim", "source"];
const OF_BIND: Parties = ["follower", "holder"];

impl Display for Explanation {
    fn fmt(&self, out: &mut Formatter) -> Result {
        match self.verdict {
            Verdict::ShoveIdle(_) | Verdict::Shoved => out.write_str("shove: ")?,
            Verdict::Unbound
            | Verdict::Follows
            | Verdict::BindEnds(_)
            | Verdict::BindRemoves(_) => out.write_str("bind: ")?,
            _of_a_box => write!(out, "slot {}: ", self.slot)?,
        }
        out.write_str(match self.verdict {
            Verdict::Pushes => return self.write_outcome("pushes", OF_BOX, out),
            Verdict::Separates => return self.write_outcome("separates", OF_BOX, out),
            Verdict::Blocked => return self.write_outcome("blocked", OF_BOX, out),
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
            Verdict::ShoveIdle(Idle::Over) => "none",
            Verdict::ShoveIdle(Idle::Waits) => "waits, since the victim is frozen or fixed",
            Verdict::ShoveIdle(Idle::Spent) => "has already had this step",
            Verdict::Shoved => {
                let [x, y, z] = self.request;
                write!(out, "asks for ({x:?}, {y:?}, {z:?})")?;
                return self.write_outcome("", OF_SHOVE, out);
            }
            Verdict::Unbound => "no target",
            Verdict::Follows => return self.write_outcome("follows", OF_BIND, out),
            Verdict::BindEnds(reason) => {
                out.write_str("ends, since ")?;
                return self.write_outcome(because(reason), OF_BIND, out);
            }
            Verdict::BindRemoves(reason) => {
                return write!(out, "removes the follower, since {}", because(reason));
            }
        })
    }
}

impl Explanation {
    fn write_outcome(&self, opening: &str, parties: Parties, out: &mut Formatter) -> Result {
        out.write_str(opening)?;
        if parties == OF_BIND {
            self.write_hold(out)?;
        }
        for (who, [x, y, z]) in parties.into_iter().zip([self.target_moves, self.actor_moves]) {
            if [x, y, z] != [0.0; 3] {
                write!(out, "; the {who} moves by ({x:?}, {y:?}, {z:?})")?;
            }
        }
        for axis in Axis::ALL {
            if let Some(cause) = self.stopped_by[axis] {
                write!(out, "; {axis:?} is stopped ")?;
                if parties == OF_BIND {
                    write!(
                        out,
                        "{:?} short ",
                        (self.request[axis] - self.target_moves[axis]).abs()
                    )?;
                }
                out.write_str("by ")?;
                write_cause(cause, axis, parties[0], out)?;
            }
        }
        let remarks = [
            (Remarks::SHOVE_RESISTED, "; solid bodies hold the victim back"),
            (Remarks::SHOVE_ENDS, "; it is the last step"),
        ];
        self.write_remarks(&remarks, out)
    }

    fn write_hold(&self, out: &mut Formatter) -> Result {
        if self.steps > 0 {
            write!(out, "; step {}", self.steps)?;
        }
        let points = [
            ("target", self.target_point, Remarks::TARGET_POINT_MISSING),
            ("follower", self.follower_point, Remarks::FOLLOWER_POINT_MISSING),
        ];
        for (whose, number, missing) in points.into_iter().filter(|&(_, number, _)| number != 0) {
            let state = if self.notes.contains(missing) { "missing" } else { "used" };
            write!(out, "; the {whose}'s point {number} is {state}")?;
        }
        let remarks = [
            (Remarks::POSED, "; posed by the target's point"),
            (Remarks::EASING, "; easing in"),
            (Remarks::PAUSED, "; time stands still, since the follower is frozen or fixed"),
        ];
        self.write_remarks(&remarks, out)
    }

    fn write_remarks(&self, remarks: &[(Remarks, &str)], out: &mut Formatter) -> Result {
        let mut noted = remarks.iter().filter(|&&(note, _)| self.notes.contains(note));
        noted.try_for_each(|(_, words)| out.write_str(words))
    }
}

fn because(reason: Reason) -> &'static str {
    match reason {
        Reason::Animation => "the follower lacks the animation",
        Reason::Frame => "the follower lacks the frame",
        Reason::TargetRemoved => "the target was removed",
        Reason::Duration => "its duration is over",
        Reason::Released => "the target's point releases",
        Reason::TargetAnimation => "the target has left its animation",
        Reason::TargetDown => "the target is down",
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

fn write_cause(cause: Cause, axis: Axis, mover: &str, out: &mut Formatter) -> Result {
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
        Cause::MinLimit if axis == Axis::Y => return write!(out, "the {mover}'s base"),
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
