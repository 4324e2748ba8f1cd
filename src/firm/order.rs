//! The order of the parts on X, which decides who is on which side, and the rules for ties.

use super::cast::Cast;
use super::part::{Moment, Pair, Part, TIE};
use super::room;
use crate::movement::scene::Scene;
use std::cmp::Ordering;

/// How many moves for each part a sort by insertion may make, before a general sort takes over.
const MOVES_PER_PART: usize = 8;

/// Sorts the parts by their anchors. The result does not depend on the order that they came in.
pub fn sort(cast: &mut Cast, scene: &Scene, moment: Moment) {
    let Cast { members, parts, .. } = cast;
    parts.iter_mut().for_each(|part| part.key = moment.anchor(part, 0) + 0.0);
    let name = |part: &Part| {
        (scene.state.roster.name(members[part.member as usize].rank as usize), part.index)
    };
    let compare = |a: &Part, b: &Part| a.key.total_cmp(&b.key).then_with(|| name(a).cmp(&name(b)));
    let mut moves_left = MOVES_PER_PART * parts.len();
    for next in 1..parts.len() {
        if parts[next - 1].key < parts[next].key {
            continue;
        }
        let moving = parts[next];
        let mut place = next;
        while place > 0 && compare(&parts[place - 1], &moving).is_gt() {
            parts[place] = parts[place - 1];
            place -= 1;
        }
        parts[place] = moving;
        let Some(left) = moves_left.checked_sub(next - place) else {
            return parts.sort_unstable_by(compare);
        };
        moves_left = left;
    }
}

/// Reorders each run of sorted parts that stand at one X.
///
/// In a corner, whoever has been there longest is outermost, and then whoever was lowest. In the
/// open, whoever came last goes back the way that it came. After that each goes backward, and last
/// the lesser key does.
pub fn settle_ties(cast: &mut Cast, scene: &Scene) {
    let mut first = 0;
    while let Some(head) = cast.parts.get(first) {
        let is_tied = |part: &&Part| part.key - head.key <= TIE * Pair(head, part).grain(0);
        let run = first..first + 1 + cast.parts[first + 1..].iter().take_while(is_tied).count();
        first = run.end;
        if run.len() == 1 {
            continue;
        }
        for place in run.clone() {
            cast.parts[place].key = lean(cast, scene, &cast.parts[place]);
        }
        let Cast { members, parts, .. } = cast;
        parts[run].sort_unstable_by(|a, b| {
            let [one, other] = [a, b].map(|part| &members[part.member as usize]);
            let outward = if a.key.abs() < 1.0 { 0.0 } else { a.key.signum() };
            let [low, high] = [one, other].map(|it| outward * -it.last_altitude() + 0.0);
            let names = || {
                let order = scene
                    .state
                    .roster
                    .name(one.rank as usize)
                    .cmp(&scene.state.roster.name(other.rank as usize));
                if one.faces_right { order } else { order.reverse() }
            };
            (a.key.total_cmp(&b.key).then(low.total_cmp(&high)))
                .then(other.faces_right.cmp(&one.faces_right))
                .then_with(names)
                .then(a.index.cmp(&b.index))
        });
    }
    for (place, part) in (0..).zip(&cast.parts).filter(|(_, part)| part.index == 0) {
        cast.members[part.member as usize].place = place;
    }
}

/// For two that overlap at one limit, and stand apart only for their margins: whether the first is
/// to be on the right. As in a tie, the corner is for whoever has been there longer, or was lower.
#[cold]
pub fn at_one_limit(cast: &Cast, scene: &Scene, pair: Pair) -> Option<bool> {
    let [a, b] = [pair.0, pair.1];
    let side = room::limit_reached(cast, scene, a);
    let margin = |part: &Part| scene.body(cast.rank(part)).margin;
    if side == 0 || side != room::limit_reached(cast, scene, b) || margin(a) == margin(b) {
        return None;
    }
    let claim = |part: &Part| {
        let (member, [x, _]) =
            (&cast.members[part.member as usize], cast.position(part.member as usize));
        (member.rest_and_heading(x).0, -member.last_altitude())
    };
    claim(a)
        .partial_cmp(&claim(b))
        .filter(|order| order.is_ne())
        .map(|order| order.is_gt() == (side > 0))
}

/// Positive to go right in a tie. It is 1 or more in size only in a corner.
fn lean(cast: &Cast, scene: &Scene, part: &Part) -> f32 {
    let index = part.member as usize;
    let (rest, heading) = cast.members[index].rest_and_heading(cast.position(index)[0]);
    match room::corner(cast, scene, part) {
        0 => f32::from(-heading) / (f32::from(rest) + 2.0),
        side => f32::from(side) * (f32::from(rest) + 1.0),
    }
}

/// The order of two parts on Z. Ties go by scrambled keys, so that a heap spreads over the floor
/// where the same order on both axes would string it along a diagonal.
pub fn on_z(cast: &Cast, scene: &Scene, moment: Moment, Pair(a, b): Pair) -> Ordering {
    let name = |part: &Part| {
        let name = scene.state.roster.name(cast.rank(part));
        (name.0.wrapping_mul(0x9E37_79B9_7F4A_7C15), name, part.index)
    };
    (moment.anchor(a, 1) + 0.0)
        .total_cmp(&(moment.anchor(b, 1) + 0.0))
        .then_with(|| name(a).cmp(&name(b)))
}
