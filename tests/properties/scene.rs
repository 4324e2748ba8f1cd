//! Scenes as plain data, and strategies that make them.

use clinch::*;
use proptest::collection::{SizeRange, vec};
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;

pub const FIGHTER: u32 = 2;
pub const OBSTACLE: u32 = 32;
/// But for firm solids, which do not go actor by actor and have tests of their own.
pub const EVERY_OPTION: u32 = (2 * CLINCH_OPTION_LEDGE_GUARD - 1) & !CLINCH_OPTION_FIRM_SOLIDS;
pub const EVERY_EVENT: u32 = 2 * CLINCH_EVENT_SHOVE_ENDED - 1;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub options: u32,
    pub events: u32,
    pub limits: Option<[f32; 4]>,
    pub walls: Vec<Footprint>,
    pub fighters: Vec<Fighter>,
}

#[derive(Clone, Debug, Default)]
pub struct Fighter {
    pub body: Body,
    /// Its `groups` and `can_damage_groups`.
    pub groups: [u32; 2],
    /// By slot.
    pub boxes: Vec<PushBox>,
    pub multiple: bool,
    pub weight: f32,
    pub priority: i32,
    /// The place of the fighter that it follows on X, by `offset`.
    pub target: Option<usize>,
    pub offset: i32,
}

#[derive(Clone, Debug)]
pub struct PushBox {
    pub bounds: [[i32; 2]; 3],
    pub strengths: [[f32; 3]; 3],
    pub permissions: u32,
    pub solid: u32,
}

impl Fighter {
    pub fn whole_body(&self) -> BodyV2 {
        let [groups, can_damage_groups] = self.groups;
        let v1 = Body { size: size_of::<BodyV2>() as u32, ..self.body };
        BodyV2 { v1, groups, can_damage_groups, ..BodyV2::default() }
    }

    pub fn at([x, y, z]: [f32; 3]) -> Self {
        let (size, flags) = (size_of::<Body>() as u32, CLINCH_BODY_VULNERABLE);
        let body = Body { size, flags, x, y, z, r#type: FIGHTER, ..Body::default() };
        Self { body: Body { facing: CLINCH_FACING_RIGHT, ..body }, ..Self::default() }
    }
}

/// From `-extent` to `extent`. Half are whole numbers, so that ties and exact touches are common.
pub fn coordinate(extent: i32) -> impl Strategy<Value = f32> {
    prop_oneof![(-extent..=extent).prop_map(|whole| whole as f32), -extent as f32..extent as f32]
}

pub fn position(extent: [i32; 2]) -> impl Strategy<Value = [f32; 3]> {
    let altitude = prop_oneof![3 => Just(0.0), 1 => coordinate(30).prop_map(f32::abs)];
    (coordinate(extent[0]), altitude, coordinate(extent[1])).prop_map(Into::into)
}

/// Many are slanted, and many have no width.
pub fn footprint(extent: [i32; 2]) -> impl Strategy<Value = Footprint> {
    let width = || prop_oneof![Just(0), 0..12];
    let slant = prop_oneof![Just(0), -20..20];
    let numbers = (-extent[0]..extent[0], -extent[1]..extent[1], slant, width(), width());
    (numbers, 1..50, 1..40).prop_map(|((x, z, slant, back, front), depth, height)| Footprint {
        x: x as f32,
        z: (z + depth / 2) as f32,
        upper_left: slant as f32,
        lower_left: 0.0,
        upper_right: (slant + back) as f32,
        lower_right: front as f32,
        depth: depth as f32,
        height: height as f32,
    })
}

/// A platform or an obstacle, which has no boxes and which nothing moves.
pub fn prop(extent: [i32; 2]) -> impl Strategy<Value = Fighter> {
    (position(extent), weighted(0.5, footprint([2, 2]))).prop_map(|(at, platform)| {
        let mut prop = Fighter::at(at);
        prop.body.r#type = OBSTACLE;
        prop.body.flags |= CLINCH_BODY_NO_WALK | platform.map_or(0, |_| CLINCH_BODY_PLATFORM);
        prop.body.platform = platform.unwrap_or_default();
        prop
    })
}

/// `kinds` are `CLINCH_SOLID_` values to pick from.
pub fn push_box(kinds: &'static [u32]) -> impl Strategy<Value = PushBox> {
    let span = |reach: i32| {
        (-reach..=reach / 4, 0..=2 * reach).prop_map(|(min, length)| [min, min + length])
    };
    let strengths = |odds: u32| {
        let strength = || prop_oneof![4 => coordinate(2), 1 => coordinate(30)];
        prop_oneof![odds => Just([0.0; 3]), 2 => [strength(), strength(), strength()]]
    };
    ([span(20), span(20), span(10)], [strengths(1), strengths(8), strengths(2)], select(kinds))
        .prop_map(|(bounds, strengths, solid)| PushBox {
            bounds,
            strengths,
            permissions: CLINCH_TARGET_ALL,
            solid,
        })
}

pub fn fighter(extent: [i32; 2], kinds: &'static [u32]) -> impl Strategy<Value = Fighter> {
    let weight = prop_oneof![select(&[0.0, 1.0, 1e-30, 3e38][..]), 0.0_f32..10.0];
    let shape = (0..2_u32, 0..20, 0..8, 0..5);
    (position(extent), vec(push_box(kinds), 1..4), any::<bool>(), weight, 0..4, shape).prop_map(
        |(at, boxes, multiple, weight, priority, (facing, height, reach_x, reach_z))| {
            let [height, reach_x, reach_z] = [height, reach_x, reach_z].map(|whole| whole as f32);
            let body = Body { facing, height, reach_x, reach_z, ..Fighter::at(at).body };
            Fighter { body, boxes, multiple, weight, priority: priority / 3, ..Fighter::default() }
        },
    )
}

/// Any state, type and permissions. Some are platforms or obstacles that move.
fn character(extent: [i32; 2]) -> impl Strategy<Value = Fighter> {
    const KINDS: &[u32] = &[CLINCH_SOLID_NO, CLINCH_SOLID_NO, CLINCH_SOLID_X, CLINCH_SOLID_XZ];
    let rare_bit = |bits: u32| (0..2 * bits).prop_map(move |bit| (1 << bit) % (1 << bits));
    let kind = select(&[FIGHTER, FIGHTER, FIGHTER, 4, 4, 6, OBSTACLE][..]);
    let bind = weighted(0.2, (any::<u16>(), -20..20));
    let groups = [0..4_u32, 0..4];
    let lacking = prop_oneof![
        4 => rare_bit(14),
        1 => select(&[CLINCH_TARGET_CAN_DAMAGE, CLINCH_TARGET_CANNOT_DAMAGE][..]),
    ];
    (fighter(extent, KINDS), rare_bit(14), lacking, kind, footprint([2, 2]), bind, groups).prop_map(
        |(mut fighter, flag, lacking, kind, platform, bind, groups)| {
            fighter.groups = groups;
            let body = &mut fighter.body;
            body.flags ^= flag;
            (body.r#type, body.can_damage, body.platform) = (kind, FIGHTER, platform);
            fighter.boxes[0].permissions &= !lacking;
            fighter.target = bind.map(|(target, _)| target.into());
            fighter.offset = bind.map_or(0, |(_, offset)| offset);
            fighter
        },
    )
}

/// Everything at once, with `count` fighters within `extent` on X and Z.
pub fn brawl(count: impl Into<SizeRange>, extent: [i32; 2]) -> impl Strategy<Value = Scene> {
    let options =
        prop_oneof![Just(EVERY_OPTION), any::<u32>().prop_map(|bits| bits & EVERY_OPTION)];
    let events = select(&[0, CLINCH_EVENT_DUST, EVERY_EVENT][..]);
    let walls = vec(footprint(extent), 0..extent[0] as usize / 8 + 2);
    (options, events, walls, vec(character(extent), count)).prop_map(
        move |(options, events, walls, mut fighters)| {
            let count = fighters.len();
            for fighter in &mut fighters {
                fighter.target = fighter.target.map(|target| target % count);
            }
            let [x, z] = extent.map(|extent| extent as f32 + 2.0);
            Scene { options, events, limits: Some([-x, x + 3.0, -z, z]), walls, fighters }
        },
    )
}
