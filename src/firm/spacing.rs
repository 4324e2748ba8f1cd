//! The rules for what gap two parts must keep on an axis.

use super::cast::Cast;
use super::order;
use super::part::{Moment, Pair, Part, TIE, TOUCH, greater, lesser};
use crate::movement::scene::Scene;
use std::hint::select_unpredictable;

/// After this many passes with no room, two only ever move apart. Spreading their overlap for ever
/// could make them shake.
const RESTLESS_PASSES: u8 = 6;
/// The same for two that part on X alone, under a rate, which makes spreading slow.
pub const SLOW_RESTLESS_PASSES: u8 = 40;

/// What a solve is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// To stop the moves made since the last pass from causing or deepening an overlap.
    KeepSides,
    /// To part the overlaps that are left.
    Part(Relief),
}

/// What a jam does with overlaps that it has no room to part.
#[derive(Clone, Copy, PartialEq)]
pub enum Relief {
    /// Each shrinks by the same share.
    Ease,
    /// Some may deepen, so that all come out alike.
    Spread,
    /// Some may deepen, so that others part wholly. It favours the low end, and so is not for X.
    Free,
}

/// The rules, applied to the pairs of one solve.
#[derive(Clone, Copy)]
pub struct Spacing<'a> {
    pub cast: &'a Cast,
    pub scene: &'a Scene<'a>,
    pub pairs: &'a [[u32; 2]],
    pub aim: Aim,
}

/// What the gaps of a solve were found to be like.
#[derive(Clone, Copy, Default)]
pub struct Survey {
    /// Some gap is not kept as things stand.
    pub is_pressing: bool,
    /// Some pair has no gap to keep it from overlapping.
    pub is_loose: bool,
}

/// The distance that an overlapping pair is to reach in this pass, if `from` was an overlap too.
fn goal(pair: Pair, axis: usize, rate: f32) -> f64 {
    if rate == 0.0 || pair.0.is_crushed && pair.1.is_crushed || !pair.overlaps(Moment::From) {
        return pair.clearance(axis);
    }
    lesser(
        pair.clearance(axis),
        greater(pair.distance(Moment::From, axis), pair.crossing(axis)) + f64::from(rate),
    )
}

/// The axis on which an overlap is being parted.
fn parting_axis(pair: Pair) -> usize {
    pair.parting_axis(if pair.overlaps(Moment::From) { Moment::From } else { Moment::At })
}

/// The least distance at which two still have sides, if they have any now.
fn side_kept(pair: Pair, moment: Moment, axis: usize) -> Option<f64> {
    let least = pair.crossing(axis) + f64::from(2.0 * TIE * pair.grain(axis));
    let distance = pair.distance(moment, axis);
    (distance > 0.5 * (pair.crossing(axis) + least)).then_some(lesser(least, distance))
}

/// For two that overlapped at the last pass: no deeper on the parting axis, and not past each other.
#[cold]
fn no_deeper(pair: Pair, axis: usize) -> Option<f64> {
    let kept = side_kept(pair, Moment::From, axis)?;
    Some(if pair.parting_axis(Moment::From) == axis {
        pair.distance(Moment::From, axis)
    } else {
        kept
    })
}

impl Spacing<'_> {
    #[inline(always)]
    pub fn pair(&self, parts: [u32; 2]) -> Pair<'_> {
        Pair(&self.cast.parts[parts[0] as usize], &self.cast.parts[parts[1] as usize])
    }

    #[inline(always)]
    pub fn moment(&self) -> Moment {
        if self.aim == Aim::KeepSides { Moment::From } else { Moment::At }
    }

    /// Whether two are in line on an axis, and so need a gap. `is_loose` is set if they may come to
    /// overlap all the same.
    #[inline(always)]
    pub fn is_in_line(&self, pair: Pair, axis: usize, is_loose: &mut bool) -> bool {
        if self.aim != Aim::KeepSides {
            return pair.is_level()
                && (axis == 0 || pair.parts_on_z())
                && pair.collides_on(Moment::At, 1 - axis);
        }
        let stays_level = pair.stays_level();
        if stays_level & pair.parts_on_z() {
            return Self::is_in_line_if_flat(pair, axis);
        }
        if axis == 1 {
            return false;
        }
        let holds =
            stays_level & pair.collides_on(Moment::From, 1) & pair.collides_on(Moment::At, 1);
        *is_loose |= !holds & pair.is_level();
        holds
    }

    /// The same while sides are kept, for two that stay level and can part on Z.
    #[inline(always)]
    pub fn is_in_line_if_flat(pair: Pair, axis: usize) -> bool {
        if axis == 0 { pair.presses_on(Moment::From, 1) } else { pair.presses_on(Moment::At, 0) }
    }

    /// The gap between two that are in line, the lower first. `None` if they need none after all.
    #[inline(always)]
    pub fn gap(&self, pair: Pair, axis: usize, survey: &mut Survey) -> Option<f64> {
        let [low, high] = [pair.0, pair.1].map(|part| part.leaders[axis]);
        let (distance, grain) = (pair.distance(Moment::At, axis), f64::from(pair.grain(axis)));
        let mut size = pair.clearance(axis);
        let is_clear = size - pair.distance(self.moment(), axis) <= f64::from(TOUCH) * grain;
        if !is_clear || low == high {
            survey.is_loose = true;
            size = match self.aim {
                _ if low == high => None,
                Aim::KeepSides => no_deeper(pair, axis),
                Aim::Part(_) => self.parting(pair, axis),
            }?;
        }
        // Mending what rounding has left would keep a crowd from ever being still.
        let is_pressing = size - distance > grain;
        survey.is_pressing |= is_pressing;
        Some(lesser(size, select_unpredictable(is_pressing, f64::INFINITY, distance)))
    }

    /// What a jam may shrink the gap between two to.
    pub fn least_gap(&self, pair: Pair, axis: usize) -> f64 {
        if self.spreads(pair) {
            pair.crossing(axis) + 2.0 * f64::from(TIE) * f64::from(pair.grain(axis))
        } else {
            pair.distance(Moment::At, axis)
        }
    }

    /// Whether the second of a pair is the lower one.
    #[inline(always)]
    pub fn is_turned(&self, pair: Pair, axis: usize) -> bool {
        if self.cast.is_compound && self.aim != Aim::KeepSides {
            let [a, b] =
                [pair.0, pair.1].map(|part| &self.cast.members[part.leaders[axis] as usize]);
            // Where their boxes disagree, the two go by their positions.
            if a.is_tangled && b.is_tangled && self.is_restless(pair) {
                if axis == 0
                    && a.place != b.place
                    && (a.at[0] - b.at[0]).abs() <= TIE * pair.grain(0)
                {
                    return a.place > b.place;
                }
                let [first, second] =
                    [a, b].map(|it| (it.at[axis], self.scene.state.roster.name(it.rank as usize)));
                return first > second;
            }
            if axis == 0
                && pair.overlaps(Moment::At)
                && let Some(is_turned) = order::at_one_limit(self.cast, self.scene, pair)
            {
                return is_turned;
            }
        }
        let [first, second] = [pair.0, pair.1].map(|part| self.moment().anchor(part, 1));
        axis == 1
            && if first != second {
                first > second
            } else {
                order::on_z(self.cast, self.scene, self.moment(), pair).is_gt()
            }
    }

    /// Whether a jam may deepen a pair's overlap, to ease the others.
    #[inline(always)]
    fn spreads(&self, pair: Pair) -> bool {
        let Aim::Part(relief) = self.aim else { return true };
        let may = match relief {
            Relief::Ease => !pair.parts_on_z(),
            Relief::Spread => true,
            Relief::Free => pair.overlaps(Moment::At),
        };
        may && self.is_restless(pair)
    }

    fn is_restless(&self, pair: Pair) -> bool {
        let is_slow = !pair.parts_on_z() && self.scene.state.settings.firmness.rate > 0.0;
        let passes = if is_slow { SLOW_RESTLESS_PASSES } else { RESTLESS_PASSES };
        [pair.0, pair.1]
            .iter()
            .any(|part| self.cast.members[part.member as usize].past.jammed < passes)
    }

    /// For a pair that is not clear. It parts on its own axis, and on the other if that has no room.
    fn parting(&self, pair: Pair, axis: usize) -> Option<f64> {
        let is_stuck =
            |part: &Part| self.cast.members[part.leaders[1 - axis] as usize].is_stuck[1 - axis];
        let has_no_other_way = is_stuck(pair.0) && is_stuck(pair.1)
            || pair.0.leaders[1 - axis] == pair.1.leaders[1 - axis];
        if parting_axis(pair) == axis || has_no_other_way || !pair.overlaps(Moment::At) {
            Some(greater(
                goal(pair, axis, self.scene.state.settings.firmness.rate),
                pair.distance(Moment::At, axis),
            ))
        } else if self.is_restless(pair) {
            side_kept(pair, Moment::At, axis)
        } else {
            Some(pair.distance(Moment::At, axis))
        }
    }

    /// Whether any overlap that is left is one that spreading could help to the other axis.
    pub fn could_spread(&self) -> bool {
        let mut left = self
            .overlaps()
            .filter(|&(_, has_parted)| !has_parted)
            .map(|(parts, _)| self.pair(parts));
        left.any(|pair| pair.parts_on_z() && self.is_restless(pair))
    }

    /// Whether two that part on X alone have stayed in one lane, and are closer than they may be.
    pub fn has_unheld_lane(&self) -> bool {
        self.pairs.iter().map(|&parts| self.pair(parts)).any(|pair| {
            let kept = lesser(pair.clearance(0), pair.distance(Moment::From, 0));
            !pair.parts_on_z()
                && pair.distance(Moment::At, 0) < kept - f64::from(TOUCH * pair.grain(0))
                && pair.stays_level()
                && pair.collides_on(Moment::From, 1) & pair.collides_on(Moment::At, 1)
        })
    }

    /// Each pair that overlaps, and whether it has parted as far as the rate allows.
    pub fn overlaps(&self) -> impl Iterator<Item = ([u32; 2], bool)> {
        let overlapping = self.pairs.iter().map(|&parts| (parts, self.pair(parts)));
        overlapping.filter(|(_, pair)| pair.is_level() & pair.overlaps(Moment::At)).map(
            |(parts, pair)| {
                let axis = parting_axis(pair);
                let pair = if self.is_turned(pair, axis) { pair.turned() } else { pair };
                let left = goal(pair, axis, self.scene.state.settings.firmness.rate)
                    - pair.distance(Moment::At, axis);
                (parts, left <= f64::from(TOUCH * pair.grain(axis)))
            },
        )
    }
}
