//! The good value of each kind of argument, and the others with the status that each must get.

use super::trial::Trial;
use crate::game::*;
use clinch::*;
use std::ffi::c_void;
use std::ptr::null_mut;

const OK: Status = CLINCH_OK;
const RANGE: Status = CLINCH_ERROR_RANGE;
const STALE: Status = CLINCH_ERROR_STALE_HANDLE;
const UNKNOWN: Status = CLINCH_ERROR_UNKNOWN_CONSTANT;
const SIZE: Status = CLINCH_ERROR_STRUCT_SIZE;
const NOT_FINITE: Status = CLINCH_ERROR_NOT_FINITE;

/// What a newer header would have added to a struct.
const GROWTH: usize = 8;

type Spoiler<T> = (fn(&mut T), Status);

/// A value, and zeros up to `length`.
fn bytes_of<T>(value: T, length: usize) -> Vec<u8> {
    let mut bytes = vec![0_u8; length.max(size_of::<T>())];
    // SAFETY: there is room, and what it leaves in any padding is only copied on.
    unsafe { bytes.as_mut_ptr().cast::<T>().write_unaligned(value) };
    bytes
}

impl Trial {
    pub fn world(&self) -> *mut World {
        let world = self.or_null(self.game.world);
        self.names_world.set(!world.is_null());
        world
    }

    /// A brawler's world, in which both entities are solid and have a past.
    pub fn firm_world(&self) -> *mut World {
        let world = self.game.world;
        ok!(clinch_world_preset(world, CLINCH_PRESET_BRAWLER));
        ok!(clinch_bind_set(world, self.entities[1], &bind_to(0, 0)));
        (0..2).for_each(|key| self.game.edit(key, |body| body.animation = 1));
        ok!(clinch_tick(world, 1));
        self.game.edit(0, |body| body.x += 5.0);
        self.checksum.set(checksum(world));
        self.world()
    }

    pub fn shoved_world(&self) -> *mut World {
        let world = self.firm_world();
        ok!(clinch_shove_set(
            self.game.world,
            self.entities[0],
            &shove_from(self.entities[1], 8.0, 3)
        ));
        self.checksum.set(checksum(self.game.world));
        world
    }

    pub fn held_world(&self) -> *mut World {
        let world = self.firm_world();
        let hold = BindV2 { ease_steps: 3, ..hold_to(self.entities[1], KEPT_CLEAR) };
        ok!(clinch_bind_set(self.game.world, self.entities[0], as_bind(&hold)));
        self.checksum.set(checksum(self.game.world));
        world
    }

    pub fn optional_world(&self) -> *mut World {
        self.offer(self.game.world, &[(null_mut(), OK)])
    }

    pub fn doomed_world(&self) -> *mut World {
        if self.offer(true, &[(false, OK)]) { new_world(0) } else { null_mut() }
    }

    pub fn new_world(&self) -> *mut *mut World {
        self.or_null(self.created.as_ptr())
    }

    pub fn locked_world(&self) -> *mut World {
        if self.offer(true, &[(false, CLINCH_ERROR_NOT_LOCKED)]) {
            ok!(clinch_world_lock(self.game.world));
        }
        self.world()
    }

    pub fn world_with_scope(&self, open: bool) -> *mut World {
        if self.offer(open, &[(!open, CLINCH_ERROR_SCOPE)]) {
            ok!(clinch_scope_begin(self.game.world));
        }
        self.world()
    }

    fn handle(&self, good: u64, kind: usize, for_zero: Status) -> u64 {
        let [stale, foreign] = [self.stale[kind], self.foreign[kind]];
        let bad = [(0, for_zero), (stale, STALE), (1, STALE), (u64::MAX, STALE), (good + 9, STALE)];
        self.offer(self.offer(good, &bad), &[(foreign, CLINCH_ERROR_FOREIGN_HANDLE)])
    }

    pub fn entity(&self) -> Entity {
        let entity = self.handle(self.entities[0], 0, STALE);
        self.offer(entity, &[(self.set, STALE), (CLINCH_WORLD, STALE)])
    }

    pub fn entity_or_world(&self) -> Entity {
        let entity = self.handle(self.entities[0], 0, STALE);
        self.offer(entity, &[(self.set, STALE), (CLINCH_WORLD, OK)])
    }

    pub fn set(&self, for_zero: Status) -> BoxSetHandle {
        self.offer(self.handle(self.set, 1, for_zero), &[(self.entities[0], STALE)])
    }

    pub fn closed_owner(&self) -> Owner {
        let sets = [(self.stale[1], STALE), (self.foreign[1], CLINCH_ERROR_FOREIGN_HANDLE)];
        self.offer(self.handle(self.entities[0], 0, STALE), &sets)
    }

    pub fn open_owner(&self) -> Owner {
        if self.offer(true, &[(false, CLINCH_ERROR_NO_DECLARATION)]) {
            ok!(clinch_box_start(self.game.world, self.entities[0], 0, 0, 0, CLINCH_BOX_RESET));
            self.checksum.set(checksum(self.game.world));
        }
        self.closed_owner()
    }

    /// 0 is in the range.
    pub fn signed(&self, min: i32, max: i32) -> i32 {
        let values = [i32::MIN, min - 1, min, max, max.saturating_add(1), i32::MAX];
        let status = |value| if (min..=max).contains(&value) { OK } else { RANGE };
        self.offer(0, &values.map(|value| (value, status(value))))
    }

    fn up_to(&self, good: u32, max: u32, beyond: Status) -> u32 {
        self.offer(good, &[(max, OK), (max + 1, beyond), (1 << 31, beyond), (u32::MAX, beyond)])
    }

    pub fn unsigned(&self, good: u32, max: u32) -> u32 {
        self.up_to(good, max, RANGE)
    }

    pub fn constant(&self, last: u32) -> u32 {
        self.up_to(0, last, UNKNOWN)
    }

    /// `known` has no gaps.
    pub fn flags(&self, known: u32) -> u32 {
        self.up_to(0, known, UNKNOWN)
    }

    pub fn version(&self, number: u32) -> u32 {
        self.up_to(number, number, CLINCH_ERROR_UNSUPPORTED)
    }

    pub fn setting(&self) -> u32 {
        let unknown = [(CLINCH_SETTING_SIMD + 1, UNKNOWN), (u32::MAX, UNKNOWN)];
        self.offer(CLINCH_SETTING_DIALECT, &unknown)
    }

    pub fn axis(&self) -> u32 {
        self.constant(CLINCH_AXIS_Z)
    }

    pub fn animation(&self) -> i32 {
        self.signed(0, i32::MAX)
    }

    pub fn frame(&self) -> i32 {
        self.signed(0, CLINCH_MAX_FRAME)
    }

    pub fn slot(&self) -> u32 {
        self.unsigned(0, CLINCH_SLOTS - 1)
    }

    pub fn point_number(&self) -> u32 {
        self.offer(self.unsigned(1, CLINCH_LAST_POINT), &[(0, RANGE)])
    }

    pub fn types(&self) -> u64 {
        let both = CLINCH_TYPES_UNRESTRICTED | CLINCH_TYPES_OBSTACLES;
        self.offer(1, &[(0, OK), (u32::MAX.into(), OK), (both, UNKNOWN), (u64::MAX, UNKNOWN)])
    }

    pub fn property_value(&self) -> i64 {
        self.offer(
            0,
            &[(i32::MIN.into(), OK), (1 << 31, RANGE), (i64::MIN, RANGE), (i64::MAX, RANGE)],
        )
    }

    pub fn any_i32(&self) -> i32 {
        self.offer(0, &[(i32::MIN, OK), (i32::MAX, OK)])
    }

    pub fn any_u32(&self) -> u32 {
        self.offer(0, &[(1 << 31, OK), (u32::MAX, OK)])
    }

    pub fn any_u64(&self) -> u64 {
        self.offer(3, &[(0, OK), (1 << 63, OK), (u64::MAX, OK)])
    }

    pub fn user(&self) -> *mut c_void {
        self.offer(null_mut(), &[(usize::MAX as *mut _, OK)])
    }

    fn finite(&self, good: f32, for_least: Status, for_greatest: Status) -> f32 {
        let not_finite = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY].map(|it| (it, NOT_FINITE));
        let extreme = [(f32::MIN, for_least), (f32::MAX, for_greatest), (-0.0, OK), (1e-44, OK)];
        self.offer(self.offer(good, &not_finite), &extreme)
    }

    pub fn float(&self) -> f32 {
        self.finite(1.0, OK, OK)
    }

    pub fn weight(&self) -> f32 {
        self.finite(1.0, RANGE, OK)
    }

    pub fn low_limit(&self) -> f32 {
        self.finite(-50.0, OK, RANGE)
    }

    pub fn high_limit(&self) -> f32 {
        self.finite(50.0, RANGE, OK)
    }

    pub fn count(&self, good: u32, limit: u32) -> u32 {
        self.offer(good, &[(limit + 1, CLINCH_ERROR_LIMIT), (u32::MAX, CLINCH_ERROR_LIMIT)])
    }

    pub fn capacity(&self, good: u32) -> u32 {
        self.offer(good, &[(0, OK), (1, OK)])
    }

    pub fn stride_of(&self, size: usize) -> u32 {
        let size = size as u32;
        let bad = [0, size - 1, CLINCH_MAX_STRUCT_SIZE + 1, u32::MAX].map(|size| (size, SIZE));
        self.offer(self.offer(size, &bad), &[(size + 1, OK), (size + GROWTH as u32, OK)])
    }

    pub fn body_stride(&self) -> u32 {
        let size = size::<Body>();
        self.offer(size, &[(0, SIZE), (size - 1, SIZE), (1 << 20, OK), (u32::MAX, SIZE)])
    }

    pub fn out<T>(&self) -> *mut T {
        self.or_null(self.block(&[], size_of::<T>()))
    }

    pub fn blank<T>(&self) -> *mut T {
        self.list(1)
    }

    /// For growable structs, with room for the longer stride.
    pub fn list<T>(&self, count: usize) -> *mut T {
        self.or_null(self.block(&[], count * (size_of::<T>() + GROWTH)))
    }

    fn array_of<T>(&self, content: &[u8], count: usize) -> *mut T {
        let array = self.block::<T>(content, count * size_of::<T>());
        let misaligned = [(array.wrapping_byte_add(1), RANGE)];
        self.or_null(self.offer(array, &misaligned[..usize::from(align_of::<T>() > 1)]))
    }

    pub fn array<T>(&self, count: usize) -> *mut T {
        self.array_of(&[], count)
    }

    pub fn entities(&self) -> *const Entity {
        let list = [self.handle(self.entities[1], 0, STALE), self.entities[0]];
        self.array_of(list.map(u64::to_ne_bytes).as_flattened(), 2)
    }

    pub fn walls(&self) -> *const Footprint {
        let mut numbers =
            [(); 8].map(|()| self.offer(1.0, &[(f32::NAN, NOT_FINITE), (f32::MAX, OK)]));
        let depth = std::mem::offset_of!(Footprint, depth) / size_of::<f32>();
        numbers[depth] = self.offer(numbers[depth], &[(0.0, OK), (-1.0, RANGE)]);
        self.array_of(numbers.map(f32::to_ne_bytes).as_flattened(), 1)
    }

    /// A struct that starts with its size. `for_newer` is for one that sets a newer member.
    fn sized<T>(&self, mut value: T, spoilers: &[Spoiler<T>], for_newer: Status) -> *mut T {
        self.offer((|_| {}) as fn(&mut T), spoilers)(&mut value);
        let size = size_of::<T>();
        let mut bytes = bytes_of(value, size + GROWTH);
        let stated = self.stride_of(size);
        let sets_newer = self.offer(false, &[(true, for_newer)]);
        bytes[size + GROWTH - 1] = sets_newer.into();
        let stated = if sets_newer { (size + GROWTH) as u32 } else { stated };
        bytes[..4].copy_from_slice(&stated.to_ne_bytes());
        self.or_null(self.block(&bytes, bytes.len()))
    }

    pub fn sized_out<T>(&self) -> *mut T {
        // SAFETY: the API's structs are numbers and raw pointers.
        self.sized(unsafe { std::mem::zeroed() }, &[], OK)
    }

    pub fn optional_sized_out<T>(&self) -> *mut T {
        let out = self.sized_out::<T>();
        if out.is_null() {
            self.expected.set(OK);
        }
        out
    }

    pub fn shove(&self) -> *const ClinchShove {
        let source = self.offer(self.handle(self.entities[1], 0, OK), &[(self.entities[0], RANGE)]);
        let spoilers: [Spoiler<ClinchShove>; 19] = [
            (|it| it.flags = CLINCH_SHOVE_ADD, OK),
            (|it| it.flags = CLINCH_SHOVE_ADD * 2, UNKNOWN),
            (|it| it.speed[0] = f32::NAN, NOT_FINITE),
            (|it| it.speed[1] = f32::INFINITY, NOT_FINITE),
            (|it| it.speed[2] = f32::NEG_INFINITY, NOT_FINITE),
            (|it| (it.speed, it.source_multiplier) = ([f32::MAX; 3], f32::MAX), OK),
            (|it| it.speed = [f32::MIN, 1e-44, -0.0], OK),
            (|it| it.decay = f32::NAN, NOT_FINITE),
            (|it| it.decay = -0.5, RANGE),
            (|it| it.decay = 1.0_f32.next_up(), RANGE),
            (|it| (it.decay, it.steps) = (1.0, u32::MAX), OK),
            (|it| it.steps = 0, RANGE),
            (|it| (it.steps, it.speed) = (0, [0.0; 3]), OK),
            (|it| (it.steps, it.min_speed) = (0, 1e-44), OK),
            (|it| (it.steps, it.min_speed, it.decay) = (0, 1.0, 1.0), RANGE),
            (|it| it.min_speed = f32::INFINITY, NOT_FINITE),
            (|it| it.min_speed = -1.0, RANGE),
            (|it| it.source_multiplier = f32::NAN, NOT_FINITE),
            (|it| it.source_multiplier = -1.0, RANGE),
        ];
        self.sized(shove_from(source, 8.0, 3), &spoilers, SIZE)
    }

    pub fn body(&self) -> *mut Body {
        self.sized(body_at(1.0, 1.0), &[(|body| body.x = f32::MAX, OK)], SIZE)
    }

    pub fn bind(&self) -> *const Bind {
        let target = self.handle(self.entities[1], 0, OK);
        let spoilers: [Spoiler<Bind>; 7] = [
            (|bind| (bind.config, bind.offset_x) = (KEPT_CLEAR, i32::MAX), OK),
            (|bind| bind.config = CLINCH_BIND_KEEP_CLEAR * 2, UNKNOWN),
            (|bind| bind.config = u64::MAX, UNKNOWN),
            (|bind| bind.direction = i32::MIN, UNKNOWN),
            (|bind| bind.direction = CLINCH_DIRECTION_AWAY + 1, UNKNOWN),
            (|bind| (bind.offset_x, bind.sort_id) = (i32::MIN, i32::MAX), OK),
            (|bind| (bind.config, bind.animation, bind.frame) = (0x3F, i32::MAX, i32::MIN), OK),
        ];
        let (plain, hold) = (
            self.sized(bind_to(target, CLINCH_BIND_XYZ_TARGET), &spoilers, SIZE),
            hold_to(target, CLINCH_BIND_XYZ_TARGET),
        );
        let terms: [Spoiler<BindV2>; 9] = [
            (|it| it.fine_x = f32::NAN, NOT_FINITE),
            (|it| it.fine_y = f32::INFINITY, NOT_FINITE),
            (|it| it.fine_z = f32::NEG_INFINITY, NOT_FINITE),
            (|it| (it.fine_x, it.fine_y, it.ease_steps) = (f32::MAX, f32::MIN, 2), OK),
            (|it| it.target_point = CLINCH_LAST_POINT + 1, RANGE),
            (|it| it.follower_point = u32::MAX, RANGE),
            (|it| (it.target_point, it.follower_point) = (CLINCH_LAST_POINT, 1), OK),
            (|it| (it.serial, it.duration, it.ease_steps) = (u64::MAX, u32::MAX, u32::MAX), OK),
            (|it| it.breaks = CLINCH_BREAK_TARGET_DOWN * 2, UNKNOWN),
        ];
        let holds = terms.map(|(spoil, status)| {
            let mut hold = hold;
            spoil(&mut hold);
            let bytes = bytes_of(hold, size_of::<BindV2>());
            (self.block(&bytes, bytes.len()), status)
        });
        self.offer(plain, &holds).cast_const()
    }

    pub fn point(&self) -> *const ClinchPoint {
        let spoilers: [Spoiler<ClinchPoint>; 15] = [
            (|it| it.animation = -2, RANGE),
            (|it| (it.animation, it.frame) = (i32::MAX, CLINCH_MAX_FRAME), OK),
            (|it| it.frame = -1, RANGE),
            (|it| it.frame = CLINCH_FRAME_END, RANGE),
            (|it| it.number = 0, RANGE),
            (|it| it.number = CLINCH_LAST_POINT, OK),
            (|it| it.number = CLINCH_LAST_POINT + 1, RANGE),
            (|it| it.x = f32::NAN, NOT_FINITE),
            (|it| it.y = f32::INFINITY, NOT_FINITE),
            (|it| it.z = f32::NEG_INFINITY, NOT_FINITE),
            (|it| (it.x, it.sort_id) = (f32::MIN, i32::MIN), OK),
            (|it| (it.pose, it.follower_frame) = (CLINCH_POSE_RELEASE * 2 - 1, i32::MAX), OK),
            (|it| it.pose = CLINCH_POSE_RELEASE * 2, UNKNOWN),
            (|it| it.follower_frame = -1, RANGE),
            (|it| it.direction = CLINCH_DIRECTION_AWAY + 1, UNKNOWN),
        ];
        self.sized(point_at(1.5, 2.0), &spoilers, SIZE)
    }

    pub fn whole_box(&self) -> *const WholeBox {
        let spoilers: [Spoiler<WholeBox>; 29] = [
            (|it| it.animation = -2, RANGE),
            (|it| it.animation = i32::MAX, OK),
            (|it| it.first_frame = CLINCH_FRAME_DECLARED, RANGE),
            (|it| it.first_frame = CLINCH_MAX_FRAME, OK),
            (|it| it.first_frame = CLINCH_FRAME_END, RANGE),
            (|it| (it.first_frame, it.last_frame) = (2, 1), RANGE),
            (|it| it.last_frame = CLINCH_FRAME_END + 1, RANGE),
            (|it| it.slot = CLINCH_SLOTS, RANGE),
            (|it| it.enabled = 2, RANGE),
            (|it| it.solid = CLINCH_SOLID_XZ + 1, UNKNOWN),
            (|it| it.ignores_ledge_guard = 2, RANGE),
            (|it| it.min_x = f32::NAN, NOT_FINITE),
            (|it| it.max_y = f32::INFINITY, NOT_FINITE),
            (|it| it.min_z = CLINCH_BOUND_MIN as f32 - 0.5, RANGE),
            (|it| it.max_z = CLINCH_BOUND_MAX as f32 + 0.5, RANGE),
            (|it| it.max_x = it.min_x.next_down(), RANGE),
            (|it| (it.min_x, it.max_x) = (CLINCH_BOUND_MIN as f32, CLINCH_BOUND_MAX as f32), OK),
            (|it| (it.min_x, it.max_x) = (-0.0, 1e-44), OK),
            (|it| it.attempt[2][2] = f32::NAN, NOT_FINITE),
            (|it| it.rebound[1][0] = f32::NAN, NOT_FINITE),
            (|it| (it.solid, it.attempt) = (CLINCH_SOLID_NO, [[f32::MAX; 3]; 3]), OK),
            (|it| it.include = u64::MAX, UNKNOWN),
            (|it| it.exclude = u64::MAX, UNKNOWN),
            (|it| it.reference = CLINCH_REFERENCE_LEFT + 1, UNKNOWN),
            (|it| it.permissions = u32::MAX, UNKNOWN),
            (|it| it.permissions = CLINCH_TEMPLATE_PASSIVE, RANGE),
            (|it| it.weight = -1.0, RANGE),
            (|it| it.inherit = CLINCH_FIELD_ALL, OK),
            (|it| it.inherit = CLINCH_FIELD_ALL + 1, UNKNOWN),
        ];
        self.sized(whole_box(CLINCH_BOX_PRESET_BODY, 0.35), &spoilers, SIZE)
    }

    pub fn hooks(&self) -> *const Hooks {
        extern "C" fn write(_: *mut c_void, _: *const Change, _: u32, _: u32) {}
        let alone: Spoiler<Hooks> =
            (|it| it.write_bodies = Some(write), CLINCH_ERROR_HOOK_MISMATCH);
        self.sized(no_hooks(), &[alone], SIZE)
    }

    pub fn explanation(&self) -> *const Explanation {
        let spoilers: [Spoiler<Explanation>; 6] = [
            (|it| (it.verdict, it.detail) = (CLINCH_VERDICT_BIND_ENDS, 0), UNKNOWN),
            (|it| (it.verdict, it.detail) = (CLINCH_VERDICT_BIND_REMOVES, CLINCH_REASON_FRAME), OK),
            (|it| it.verdict = u32::MAX, UNKNOWN),
            (|it| (it.cause, it.target_moves) = ([u32::MAX; 3], [f32::NAN; 3]), OK),
            (|it| (it.verdict, it.axis) = (CLINCH_VERDICT_OUTSIDE, u32::MAX), OK),
            (|it| (it.verdict, it.detail) = (CLINCH_VERDICT_PERMISSION, u32::MAX), OK),
        ];
        self.sized(Explanation::default(), &spoilers, SIZE)
    }

    fn snapshot_length(&self) -> u32 {
        get!(size in clinch_snapshot_size(self.game.world, size))
    }

    pub fn snapshot_buffer(&self) -> *mut c_void {
        self.array::<u8>(self.snapshot_length() as usize).cast()
    }

    pub fn snapshot_capacity(&self) -> u32 {
        let (size, small) = (self.snapshot_length(), CLINCH_ERROR_BUFFER_TOO_SMALL);
        self.offer(size, &[(0, small), (size - 1, small)])
    }

    pub fn snapshot(&self) -> *const c_void {
        let bytes = save(self.game.world);
        self.array_of::<u8>(&bytes, bytes.len()).cast()
    }

    pub fn snapshot_size(&self) -> u32 {
        let (size, corrupt) = (self.snapshot_length(), CLINCH_ERROR_SNAPSHOT_CORRUPT);
        let size = self.offer(size, &[(0, corrupt), (size - 1, corrupt), (size + 1, corrupt)]);
        self.count(size, CLINCH_MAX_SNAPSHOT_SIZE)
    }

    pub fn find(&self) -> FindPointers {
        extern "C" fn answer<const FOUND: i32>(
            _: *mut c_void,
            _: u64,
            _: Entity,
            _: *mut Pointers,
        ) -> i32 {
            FOUND
        }
        let (nobody, no_body): (FindPointers, FindPointers) =
            (Some(answer::<0>), Some(answer::<1>));
        self.offer(
            None,
            &[(nobody, CLINCH_ERROR_SNAPSHOT_UNKNOWN_KEY), (no_body, CLINCH_ERROR_NULL)],
        )
    }
}
