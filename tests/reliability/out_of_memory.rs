//! Fails each allocation of a whole game in turn. The host tries the refused call again, and must
//! end where it would have with memory to spare.

use crate::allocator::{refuse_after, tally, watch};
use crate::game::*;
use clinch::*;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::ffi::c_void;
use std::ptr::null_mut;

type Pointer = *mut c_void;

const CROWD: u64 = 300;

struct Run {
    game: Game,
    /// The functions that ran out of memory.
    refused: RefCell<Vec<&'static str>>,
    /// A bind pass left out an entity that a hook had added, and said so.
    faulted: Cell<bool>,
    spawns: Cell<u64>,
}

macro_rules! insist {
    ($run:expr, $function:ident($($argument:expr),*)) => {
        $run.insist(stringify!($function), || api!($function($run.game.world, $($argument),*)))
    };
}

impl Run {
    fn insist(&self, name: &'static str, mut call: impl FnMut() -> Status) {
        let world = self.game.world;
        let look = || (checksum(world), format!("{:?}", events(world)), self.positions());
        let before = crate::allocator::will_refuse().then(look);
        let mut status = call();
        if status == CLINCH_ERROR_OUT_OF_MEMORY {
            assert_eq!(message(world), format!("{name}: memory ran out"));
            assert!(before == Some(look()), "{name} changed something");
            self.refused.borrow_mut().push(name);
            refuse_after(0, 0);
            status = call();
        }
        assert!(status >= CLINCH_OK, "{}", message(world));
        if status == CLINCH_FAULTS && message(world).ends_with("memory ran out") {
            self.faulted.set(true);
        }
    }

    fn positions(&self) -> Vec<[u32; 3]> {
        self.game.bodies().iter().map(|body| [body.x, body.y, body.z].map(f32::to_bits)).collect()
    }

    fn add(&self, key: u64) -> Entity {
        let mut entity = 0;
        insist!(self, clinch_entity_add(self.game.body(key), null_mut(), key, &mut entity));
        entity
    }

    fn declare(&self, owner: Owner, animation: i32, frame: i32, solid: u32) {
        insist!(self, clinch_box_start(owner, animation, frame, 0, 0));
        insist!(self, clinch_box_bounds(owner, -12, 12, 0, 40, -6, 6, CLINCH_TEMPLATE_NONE));
        insist!(self, clinch_box_permissions(owner, CLINCH_TARGET_ALL));
        insist!(self, clinch_box_solid(owner, solid));
        insist!(self, clinch_box_end(owner));
    }

    fn play(&self) {
        let (game, mut set, mut slot) = (&self.game, 0, Explanation::default());
        let pair_by_pair = ALL_OPTIONS & !CLINCH_OPTION_FIRM_SOLIDS;
        insist!(self, clinch_setting_set(CLINCH_SETTING_OPTIONS, pair_by_pair));
        insist!(self, clinch_setting_set(CLINCH_SETTING_EVENTS, ALL_EVENTS));
        insist!(self, clinch_walls_set([wall(30.0, 9.0, 3.0), wall(90.0, 9.0, 3.0)].as_ptr(), 2));
        insist!(self, clinch_box_set_create(&mut set));
        (0..5).for_each(|animation| self.declare(set, animation, 0, animation as u32 % 2));
        insist!(self, clinch_box_set_seal(set));

        let few = [0, 1, 2, 3].map(|key| self.add(key));
        few.iter().for_each(|&entity| insist!(self, clinch_boxes_use(entity, set)));
        insist!(self, clinch_explain(few[0], few[1], 0, &mut slot, size::<Explanation>(), 1));
        self.declare(few[0], 0, 1, CLINCH_SOLID_NO);
        insist!(self, clinch_box_stop(few[1], 7, 0, 0, 0));
        insist!(self, clinch_boxes_multiple(few[2], 0, 1));
        insist!(self, clinch_defaults_weight(few[0], 2.0));
        insist!(self, clinch_box_start(few[3], 9, 0, 0, 0));
        insist!(self, clinch_bind_set(few[1], &bind_to(few[2], CLINCH_BIND_XYZ_TARGET)));
        insist!(self, clinch_bind_pass());
        self.add(CROWD + 3);
        insist!(self, clinch_push_pass(0));
        let early = save(game.world);

        game.edit(4, |body| body.flags = CLINCH_BODY_PLATFORM);
        game.edit(5, |body| body.y = f32::NAN);
        [4, 5].into_iter().for_each(|key| _ = self.add(key));
        insist!(self, clinch_scope_begin());
        insist!(self, clinch_push_actor(few[0], 3));
        insist!(self, clinch_scope_changed(few[1]));
        insist!(self, clinch_push_actor(few[2], 3));
        insist!(self, clinch_scope_end());
        self.insist("clinch_snapshot_restore", || game.restore(&early));

        for key in 6..CROWD {
            let entity = self.add(key);
            ok!(clinch_boxes_use(game.world, entity, set));
        }
        set_hooks(game.world, self, Hooks { self_to_other: Some(spawn), ..no_hooks() });
        insist!(self, clinch_tick(6));
        let late = save(game.world);
        insist!(self, clinch_entity_remove(few[2]));
        self.insist("clinch_snapshot_restore", || game.restore(&late));
        insist!(self, clinch_tick(9));
    }

    /// A chain of holds on points, one of which runs out.
    fn play_holds(&self) {
        let (game, mut set) = (&self.game, 0);
        insist!(self, clinch_setting_set(CLINCH_SETTING_OPTIONS, CLINCH_OPTION_CHAIN_ORDER));
        insist!(self, clinch_box_set_create(&mut set));
        insist!(self, clinch_point_declare(set, &point_at(7.5, 30.0)));
        insist!(self, clinch_box_set_seal(set));
        let mut holder = self.add(0);
        for key in 1..12 {
            let follower = self.add(key);
            insist!(self, clinch_boxes_use(holder, set));
            insist!(
                self,
                clinch_point_declare(holder, &ClinchPoint { number: 2, ..point_at(1.0, 2.0) })
            );
            let hold = hold_to(holder, CLINCH_BIND_XYZ_TARGET);
            let hold =
                BindV2 { target_point: 1 + key as u32 % 2, duration: 13, ease_steps: 4, ..hold };
            insist!(self, clinch_bind_set(follower, as_bind(&hold)));
            insist!(self, clinch_bind_pass_at(key));
            holder = follower;
        }
        let held = save(game.world);
        insist!(self, clinch_bind_update_at(holder, 12));
        self.insist("clinch_snapshot_restore", || game.restore(&held));
        insist!(self, clinch_tick(13));
    }

    /// Walks, shoves and a hold at a wall. Each question is the first to see a larger crowd.
    fn play_motion(&self) {
        let game = &self.game;
        insist!(self, clinch_world_preset(CLINCH_PRESET_BRAWLER));
        insist!(self, clinch_setting_set(CLINCH_SETTING_EVENTS, ALL_EVENTS));
        insist!(self, clinch_walls_set([wall(30.0, 9.0, 3.0)].as_ptr(), 1));
        let few = [0, 1, 2, 3].map(|key| self.add(key));
        insist!(self, clinch_entity_move_by(few[3], 9.0, 0.0, 0.0, null_mut()));
        let mut floor = ClinchFloor { size: size::<ClinchFloor>(), ..ClinchFloor::default() };
        let (mut x, mut z, mut found) = (0.0, 0.0, 0);
        (4..20).for_each(|key| _ = self.add(key));
        insist!(self, clinch_floor_under(31.0, 200.0, 0.0, &mut floor));
        (20..70).for_each(|key| _ = self.add(key));
        insist!(self, clinch_entity_find_place(few[3], &mut x, &mut z, &mut found));
        assert_eq!((floor.kind, found), (CLINCH_FLOOR_WALL, 1));
        for victim in order(game.world).into_iter().skip(3) {
            insist!(self, clinch_shove_set(victim, &shove_from(few[2], 4.0, 3)));
        }
        insist!(
            self,
            clinch_bind_set(few[1], &Bind { offset_x: 40, ..bind_to(few[0], KEPT_CLEAR) })
        );
        let mut said = Explanation { size: size::<Explanation>(), ..Explanation::default() };
        (70..140).for_each(|key| _ = self.add(key));
        insist!(self, clinch_bind_explain(few[1], 0, &mut said));
        assert_eq!(said.cause[0], CLINCH_CAUSE_WALL);
        insist!(self, clinch_shove_explain(few[3], 0, &mut said));
        assert_eq!(said.verdict, CLINCH_VERDICT_SHOVED);
        (140..290).for_each(|key| _ = self.add(key));
        insist!(self, clinch_tick(0));
        assert!(game.bodies()[1].x < 30.0);
        let shoved = save(game.world);
        insist!(self, clinch_tick(1));
        self.insist("clinch_snapshot_restore", || game.restore(&shoved));
        insist!(self, clinch_tick(2));
    }

    /// A bind pass in which keeping clear is the first to read the bodies.
    fn play_keep_clear(&self) {
        insist!(self, clinch_limits_set(-50.0, 30.0, -9.0, 9.0));
        let [holder, victim] = [0, 1].map(|key| self.add(key));
        insist!(
            self,
            clinch_bind_set(victim, &Bind { offset_x: 40, ..bind_to(holder, KEPT_CLEAR) })
        );
        insist!(self, clinch_bind_pass());
        assert_eq!(self.game.bodies()[1].x < 30.0, !self.faulted.get());
    }

    /// Solid bodies that overlap on a stage that is too small, some of them linked or bound.
    fn play_firm_crowd(&self) {
        let (game, mut set) = (&self.game, 0);
        insist!(self, clinch_world_preset(CLINCH_PRESET_BRAWLER));
        insist!(self, clinch_setting_set(CLINCH_SETTING_EVENTS, ALL_EVENTS));
        insist!(self, clinch_solid_tuning_set(30.0, 200.0));
        insist!(self, clinch_limits_set(-30.0, 400.0, -5.0, 25.0));
        insist!(self, clinch_walls_set([wall(130.0, 9.0, 3.0)].as_ptr(), 1));
        insist!(self, clinch_holes_set([wall(-25.0, 9.0, 10.0)].as_ptr(), 1));
        insist!(self, clinch_box_set_create(&mut set));
        let body = whole_box(CLINCH_BOX_PRESET_BODY, 10.5);
        insist!(self, clinch_box_declare(set, &body));
        insist!(
            self,
            clinch_box_declare(set, &WholeBox { animation: 1, solid: CLINCH_SOLID_XZ, ..body })
        );
        let join = |key: u64| {
            game.extend(key, |body| body.margin = (key % 3) as f32);
            game.edit(key, |body| body.animation = key as i32 % 2);
            let entity = self.add(key);
            ok!(clinch_boxes_use(game.world, entity, set));
            entity
        };
        let few = [0, 1, 2, 3, 4, 5].map(join);
        insist!(self, clinch_solid_pass());
        game.extend(0, |body| body.link = few[1]);
        game.edit(4, |body| body.flags = CLINCH_BODY_FIXED);
        game.edit(5, |body| body.flags = CLINCH_BODY_NEVER_TARGET);
        insist!(self, clinch_bind_set(few[2], &bind_to(few[3], CLINCH_BIND_XYZ_TARGET)));
        insist!(
            self,
            clinch_box_declare(few[3], &WholeBox { slot: 1, ignores_ledge_guard: 1, ..body })
        );
        insist!(self, clinch_tick(0));
        (6..40).chain(100..120).for_each(|key| _ = join(key));
        insist!(self, clinch_push_pass(1));
        let crowded = save(game.world);
        insist!(self, clinch_entity_teleported(few[0]));
        insist!(self, clinch_tick(2));
        self.insist("clinch_snapshot_restore", || game.restore(&crowded));
        insist!(self, clinch_tick(3));
    }
}

/// Starts a chain of followers in the middle of a pass.
extern "C" fn spawn(run: Pointer, follower: Entity, _: Pointer, _: Entity, _: Pointer) {
    // SAFETY: the context is the run.
    let run = unsafe { &*run.cast::<Run>() };
    let Some(left) = run.spawns.get().checked_sub(1) else { return };
    run.spawns.set(left);
    watch(false, || {
        let (entity, bind) = (run.add(CROWD + left), bind_to(follower, CLINCH_BIND_XYZ_TARGET));
        insist!(run, clinch_bind_set(entity, &bind));
    });
}

/// Where a run ended, unless a pass had to leave someone out.
type End = Option<(u64, Vec<[u32; 3]>)>;

fn run(play: fn(&Run), refused: &mut BTreeSet<&str>) -> End {
    let (held, mut world) = (tally().held, null_mut());
    if api!(clinch_world_create(0, &mut world)) == CLINCH_ERROR_OUT_OF_MEMORY {
        assert!(world.is_null());
        refused.insert("clinch_world_create");
        refuse_after(0, 0);
        world = new_world(0);
    }
    let game = Game::around(world, CROWD as usize + 4);
    let run = Run { game, refused: RefCell::default(), faulted: false.into(), spawns: 3.into() };
    play(&run);
    let end = (!run.faulted.get()).then(|| (checksum(world), run.positions()));
    refused.extend(run.refused.take());
    drop(run);
    assert_eq!(tally().held, held, "memory was lost");
    end
}

/// Each of `growers` must run out of memory. Returns how many runs had a fault, and how many
/// allocations there are.
fn fail_each_allocation(play: fn(&Run), growers: &str) -> (u64, u64) {
    let (mut refused, first) = (BTreeSet::new(), tally().requests);
    let wanted = run(play, &mut refused).unwrap();
    let (allocations, mut faulted) = (tally().requests - first, 0);
    for granted in 0..allocations {
        // Once alone, and once with all that follow until the host hears of it.
        for failures in [1, u64::MAX] {
            let refusals = tally().refusals;
            refuse_after(granted, failures);
            match run(play, &mut refused) {
                Some(end) => assert!(end == wanted, "after {granted} allocations"),
                None => faulted += 1,
            }
            assert!(tally().refusals > refusals);
        }
    }
    println!("{allocations} allocations; {faulted} runs with a fault in place of a refusal");
    let missed = growers.split(' ').filter(|name| !refused.contains(&*format!("clinch_{name}")));
    assert_eq!(missed.collect::<Vec<_>>(), [""; 0]);
    (faulted, allocations)
}

#[test]
fn failing_any_allocation_loses_nothing() {
    let growers = "world_create walls_set entity_add box_set_create box_set_seal box_start box_end \
        box_stop boxes_multiple defaults_weight explain bind_pass push_pass push_actor tick \
        snapshot_restore";
    let (faulted, allocations) = fail_each_allocation(Run::play, growers);
    assert!(faulted > 0 && faulted < allocations / 10);
}

#[test]
fn a_firm_crowd_loses_nothing_either() {
    let growers = "holes_set box_declare solid_pass push_pass tick snapshot_restore";
    assert_eq!(fail_each_allocation(Run::play_firm_crowd, growers).0, 0);
}

#[test]
fn nor_does_a_chain_of_holds() {
    let growers = "point_declare box_set_seal bind_set bind_pass_at snapshot_restore";
    assert_eq!(fail_each_allocation(Run::play_holds, growers).0, 0);
}

#[test]
fn nor_do_walks_and_shoves() {
    let growers = "entity_move_by floor_under entity_find_place shove_set bind_explain \
        shove_explain tick snapshot_restore";
    assert_eq!(fail_each_allocation(Run::play_motion, growers).0, 0);
}

#[test]
fn keeping_clear_without_memory_is_a_fault() {
    assert!(fail_each_allocation(Run::play_keep_clear, "entity_add").0 > 0);
}
