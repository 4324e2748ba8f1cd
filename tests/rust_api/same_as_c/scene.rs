//! `scene.c`, function for function.

use super::numbers::{self, SOLIDS, causes, floats, handle};
use clinch::safe::*;

const COUNT: usize = 10;
const AXES: [Axis; 3] = [Axis::X, Axis::Y, Axis::Z];

#[derive(Clone, Copy, Default)]
struct Dice {
    seed: u32,
    faces: [u32; 24],
    entities: [Option<Entity>; COUNT],
}

impl Dice {
    fn roll(&mut self) -> Self {
        for face in &mut self.faces {
            self.seed = self.seed.wrapping_mul(1664525).wrapping_add(1013904223);
            *face = self.seed >> 8;
        }
        *self
    }

    fn die(&self, index: usize, sides: u32) -> u32 {
        self.faces[index] % sides
    }

    /// True but for one time in `sides`.
    fn mostly(&self, index: usize, sides: u32) -> bool {
        self.die(index, sides) != 0
    }

    fn pick<T: Copy, const N: usize>(&self, index: usize, choices: [T; N]) -> T {
        choices[self.die(index, N as u32) as usize]
    }

    fn int(&self, index: usize, sides: u32) -> i32 {
        self.die(index, sides) as i32
    }

    fn float(&self, index: usize, sides: u32) -> f32 {
        self.die(index, sides) as f32
    }

    fn around(&self, index: usize, reach: i32) -> i32 {
        self.int(index, 2 * reach as u32 + 1) - reach
    }

    fn real(&self, index: usize, reach: i32) -> f32 {
        self.around(index, 10 * reach) as f32 / 10.0
    }

    /// `None` where C has -1.
    fn optional(&self, index: usize) -> Option<i32> {
        self.pick(index, [None, Some(0), Some(1)])
    }

    fn anyone(&self, index: usize) -> Entity {
        self.pick(index, self.entities).unwrap()
    }
}

fn direction(number: i32) -> Direction {
    use Direction::*;
    let named = [Left, Opposite, Keep, Same, Right, Toward, Away];
    named.get((number + 2) as usize).copied().unwrap_or(Number(number))
}

/// With `HOSTED` it keeps the bodies, which must make no difference.
#[derive(Default)]
struct Game<const HOOKED: bool, const HOSTED: bool> {
    dice: Dice,
    bodies: [Body; COUNT],
    printed: String,
}

impl<const HOOKED: bool, const HOSTED: bool> Host for Game<HOOKED, HOSTED> {
    const HOOKS: Hooks = match (HOOKED, HOSTED) {
        (false, false) => Hooks::empty(),
        (false, true) => Hooks::BODIES,
        (true, false) => Hooks::BLOCKING.union(Hooks::CALLBACKS),
        (true, true) => Hooks::BLOCKING.union(Hooks::CALLBACKS).union(Hooks::BODIES),
    };

    fn read_body(&self, _: Entity, key: u64) -> Body {
        self.bodies[key as usize]
    }

    fn write_body(&mut self, _: Entity, key: u64, change: &Change) {
        change.apply_to(&mut self.bodies[key as usize]);
    }

    fn blocking(_: &World<Self>, step: &Move) -> Option<Block> {
        (step.to[2] > 25.0 && step.to[2] > step.from[2]).then_some(Block::new(0.25, 77))
    }

    fn frame_count(&self, _: Entity, _: u64, animation: i32) -> Option<i32> {
        HOOKED.then_some(if animation < 3 { 4 } else { 0 })
    }

    fn other_to_self(world: &mut World<Self>, target: Entity, _: Entity) {
        let mut scene = Scene(world);
        scene.body(target).sort_id += 1;
        if !scene.dice().mostly(20, 8) {
            scene.did(|world| world.move_by(target, [0.5, 0.0, 0.0]));
        }
    }

    fn self_to_other(world: &mut World<Self>, follower: Entity, target: Option<Entity>) {
        if target.is_some() && !world.host().dice.mostly(21, 40) {
            Scene(world).did(|world| world.remove(follower));
        }
    }

    fn enter_animation(world: &mut World<Self>, entity: Entity, animation: i32) -> bool {
        if HOOKED {
            let mut scene = Scene(world);
            let body = scene.body(entity);
            *body = body.animation(animation).frame(1);
        }
        HOOKED
    }

    fn remove(world: &mut World<Self>, entity: Entity, reason: Reason) {
        if HOOKED {
            Scene(world).print(format!(
                " removing {:x} {}",
                entity.to_bits(),
                numbers::reason(reason)
            ));
        }
    }
}

struct Scene<'a, const HOOKED: bool, const HOSTED: bool>(&'a mut World<Game<HOOKED, HOSTED>>);

impl<const HOOKED: bool, const HOSTED: bool> Scene<'_, HOOKED, HOSTED> {
    fn dice(&self) -> Dice {
        self.0.host().dice
    }

    fn print(&mut self, text: String) {
        self.0.host_mut().printed += &text;
    }

    fn body(&mut self, entity: Entity) -> &mut Body {
        let key = self.0.key(entity).unwrap() as usize;
        if HOSTED { &mut self.0.host_mut().bodies[key] } else { &mut self.0[entity] }
    }

    fn did<T>(
        &mut self,
        call: impl FnOnce(&mut World<Game<HOOKED, HOSTED>>) -> Result<T>,
    ) -> Option<T> {
        call(self.0).map_err(|error| self.print(format!(" [{error}]"))).ok()
    }

    fn show(&mut self, call: impl FnOnce(&mut World<Game<HOOKED, HOSTED>>) -> Result<String>) {
        let text = self.did(call).unwrap_or_default();
        self.print(text);
    }

    fn resolve(&mut self, call: impl FnOnce(&mut World<Game<HOOKED, HOSTED>>) -> Result<Outcome>) {
        if let Some((entity, error)) = self.did(call).and_then(|outcome| outcome.last_fault) {
            self.print(format!(" [entity {:#x}: {error}]", entity.to_bits()));
        }
    }

    fn spawn(&mut self, key: usize, set: BoxSet) {
        let dice = self.0.host_mut().dice.roll();
        let body = Body::at([dice.real(0, 70), 0.0, dice.real(1, 12)])
            .facing(dice.pick(2, [Facing::Left, Facing::Right]))
            .type_bits(1 << dice.die(3, 3))
            .can_damage(dice.die(4, 8))
            .groups(dice.die(5, 4))
            .can_damage_groups(dice.die(6, 4))
            .height(dice.float(7, 60))
            .reach_x(dice.float(8, 9))
            .reach_z(dice.float(9, 5))
            .margin(dice.float(10, 6))
            .scale(dice.float(11, 4) / 2.0)
            .platform(footprint([0.0, 6.0, -8.0, -9.0, 7.0, 10.0, 12.0, 15.0]));
        self.0.host_mut().bodies[key] = body;
        let added =
            if HOSTED { self.0.add_hosted(key as u64) } else { self.0.add(key as u64, body) };
        self.0.host_mut().dice.entities[key] = added.ok();
        self.did(|world| world.use_box_set(added?, Some(set)));
    }

    fn declare_box(&mut self, owner: Entity, dice: Dice) {
        let min = [dice.real(2, 20) - 20.0, 0.0, -9.0];
        let odd = Permissions::from_bits_truncate(dice.faces[17]);
        let rare = dice.pick(17, [odd, Permissions::ATTACK]);
        let inherited = Fields::from_bits_retain(dice.faces[23] & Fields::all().bits());
        let mut whole = PushBox::new(min, [dice.real(3, 20) + 18.0, 50.0, 8.5])
            .animation(dice.optional(4))
            .first_frame(dice.int(5, 2))
            .last_frame(dice.pick(6, [None, Some(2)]))
            .slot(dice.die(7, 3))
            .enabled(dice.mostly(8, 8))
            .solid(dice.pick(9, SOLIDS))
            .ignores_ledge_guard(dice.mostly(10, 2))
            .reference(dice.pick(15, [Reference::Facing, Reference::Right, Reference::Left]))
            .permissions(if dice.mostly(16, 3) { Permissions::all() } else { rare })
            .include(if dice.mostly(18, 4) { Types::Unrestricted } else { Types::Mask(3) })
            .exclude(if dice.mostly(19, 4) { Types::Unrestricted } else { Types::Obstacles })
            .weight(dice.float(20, 4))
            .priority(dice.around(21, 1))
            .inherit(if dice.mostly(22, 3) { Fields::empty() } else { inherited });
        let (mut strengths, mut multipliers) = ([0.0; 3], [-1.0; 3]);
        strengths[dice.die(12, 3) as usize] = dice.real(13, 6);
        multipliers[dice.die(12, 3) as usize] = dice.real(14, 2);
        let axis = dice.pick(11, AXES);
        whole = whole.attempt_on(axis, strengths).rebound_on(axis, multipliers);
        self.did(|world| world.declare_box(owner, whole));
    }

    fn declare_step_by_step(&mut self, owner: Entity, dice: Dice) {
        let (animation, slot) = (dice.int(2, 3), dice.die(4, 3));
        self.0.start_box(owner, animation, dice.int(3, 3), slot, dice.mostly(5, 2)).unwrap();
        let template = dice.pick(6, [Template::Keep, Template::Attack, Template::Passive]);
        for edit in [
            BoxEdit::Bounds([-20, -1, -8], [25, 50, 9], template),
            BoxEdit::Axis(dice.pick(7, AXES), -15, dice.around(8, 20)),
            BoxEdit::Frames(dice.optional(9), dice.pick(10, [None, Some(3)])),
            BoxEdit::Solid(dice.pick(11, SOLIDS)),
            BoxEdit::Field(Field::Attempt(
                dice.pick(12, AXES),
                [13, 14, 15].map(|it| dice.real(it, 4)),
            )),
        ] {
            self.did(|world| world.edit_box(owner, edit));
        }
        self.did(
            |world| if dice.mostly(16, 5) { world.end_box(owner) } else { world.cancel_box(owner) },
        );
        self.did(|world| {
            world.start_box(owner, 2, 3, slot, false)?;
            world.edit_box(owner, BoxEdit::Enabled(false))?;
            world.end_box(owner)
        });
        self.did(|world| world.set_multiple(owner, animation, dice.mostly(17, 2)));
    }

    fn declare_point(&mut self, owner: Entity, dice: Dice) {
        let has = |flag: u32| dice.die(8, 16) & flag != 0;
        let point =
            Point::new(dice.die(2, 3), [dice.real(3, 20), dice.real(4, 9) + 9.0, dice.real(5, 3)])
                .animation(dice.optional(6))
                .frame(dice.int(7, 2))
                .follower_frame(has(1).then_some(dice.int(9, 5)))
                .direction(has(2).then_some(direction(dice.around(10, 3) + 1)))
                .sort_id(has(4).then_some(dice.around(11, 5)))
                .release(has(8));
        self.did(|world| world.declare_point(owner, point));
    }

    fn set_bind(&mut self, follower: Entity, dice: Dice) {
        let mut flags = BindFlags::from_bits((dice.faces[3] & 0x1FFFF).into()).unwrap();
        flags.set(BindFlags::KEEP_CLEAR, dice.mostly(4, 2));
        let bind = Bind::to(dice.anyone(2))
            .flags(flags)
            .direction(direction(dice.around(5, 4) + 1))
            .offset([dice.around(6, 30), dice.int(7, 9), dice.around(8, 5)])
            .sort_id(dice.around(9, 3))
            .animation(dice.int(10, 4))
            .frame(dice.int(11, 5))
            .meta_tag(dice.around(12, 99).into())
            .serial(dice.die(13, 99).into())
            .fine([dice.real(14, 1), 0.0, dice.real(15, 1)])
            .target_point(dice.die(16, 3))
            .follower_point(dice.die(17, 3))
            .duration(dice.die(18, 12))
            .ease_steps(dice.die(19, 4))
            .breaks(Breaks::from_bits(dice.die(20, 4)).unwrap());
        if self.did(|world| world.set_bind(follower, bind)).is_some() {
            assert_eq!(self.0.bind(follower).unwrap(), bind);
        }
    }

    fn set_shove(&mut self, victim: Entity, dice: Dice) {
        let shove = Shove::new([dice.real(3, 15), 0.0, dice.real(4, 6)])
            .decay(dice.float(5, 12) / 10.0)
            .steps(dice.die(6, 6))
            .min_speed(dice.float(7, 2))
            .source(dice.mostly(8, 2).then(|| dice.anyone(9)))
            .source_multiplier(dice.float(10, 3));
        let give = dice.pick(2, [World::set_shove, World::add_shove]);
        self.did(|world| give(world, victim, shove));
        self.show(|world| Ok(floats(&world.shove(victim)?.unwrap_or_default().speed)));
    }

    fn explain(&mut self, who: Entity, step: u64, dice: Dice) {
        let (target, slot) = (dice.anyone(2), dice.die(3, 3) as usize);
        self.show(|world| Ok(numbers::explanation(world.explain(who, target, step)?[slot])));
        self.show(|world| world.explain_shove(who, step).map(numbers::explanation));
        self.show(|world| world.explain_bind(who, step).map(numbers::explanation));
    }

    fn look_at_the_stage(&mut self, who: Entity, dice: Dice) {
        let at = [dice.real(2, 90), dice.float(3, 60), dice.real(4, 20)];
        self.show(|world| world.floor_under(at).map(numbers::floor));
        self.show(|world| Ok(floats(&[world.wall_height(at)?.unwrap_or(0.0)])));
        self.show(|world| Ok(floats(world.find_place(who)?.as_slice().as_flattened())));
    }

    fn look_at(&mut self, who: Entity) {
        self.show(|world| {
            let mut text = String::new();
            for it in world.active_boxes(who)? {
                let bounds = floats([it.min, it.max].as_flattened());
                text += &format!(" {} {}{bounds}", it.slot, numbers::solid(it.solid));
            }
            text += &floats(world.locate_point(who, 1)?.as_slice().as_flattened());
            text.extend(world.followers(who)?.iter().map(|it| format!(" {:x}", it.to_bits())));
            Ok(format!("{text} {:x} {}", world.overrides(who)?.bits(), world.dump_boxes(who)?))
        });
    }

    fn walk(&mut self, who: Entity, dice: Dice) {
        self.show(|world| {
            let travel =
                world.move_by(who, [dice.real(2, 30), dice.real(3, 3) - 2.0, dice.real(4, 12)])?;
            Ok(floats(&travel.remaining) + &causes(travel.stopped_by))
        });
    }

    fn change_body(&mut self, who: Entity, dice: Dice) {
        let body = self.body(who);
        body.x += dice.real(2, 12);
        body.animation = dice.int(3, 3);
        body.frame = dice.int(4, 4);
        body.flags = BodyFlags::from_bits_truncate(dice.faces[5] & dice.faces[6] & dice.faces[7]);
        body.base = if dice.mostly(8, 9) { 0.0 } else { 3.0 };
        body.link = (!dice.mostly(9, 9)).then(|| dice.anyone(10));
        body.support = (!dice.mostly(11, 9)).then(|| dice.anyone(12));
        body.margin = if dice.mostly(13, 12) { 2.0 } else { -1.0 };
    }

    fn change_defaults(&mut self, who: Entity, dice: Dice) {
        for field in [
            Field::Rebound(dice.pick(3, AXES), [4, 5, 6].map(|it| dice.real(it, 2))),
            Field::Weight(dice.real(7, 2) + 1.0),
            Field::Inherit(Fields::from_bits_truncate(dice.faces[8] & dice.faces[9])),
        ] {
            self.did(|world| world.set_default(dice.mostly(2, 2).then_some(who), field));
        }
    }

    fn change_settings(&mut self, dice: Dice) {
        let settings = (self.0.settings().unwrap())
            .dialect(dice.pick(2, [Dialect::Spec, Dialect::OpenBor4, Dialect::OpenBor6391]))
            .push_window(dice.die(3, 3))
            .dust_interval(dice.die(4, 3) + 1)
            .checks(Checks::from_bits_truncate(dice.faces[5]))
            .obstacle_types(dice.die(6, 8))
            .blocking_types(dice.die(7, 8))
            .options(Options::from_bits_truncate(dice.faces[8] | dice.faces[9]))
            .event_capacity(dice.die(10, 30))
            .solid_rate(dice.float(11, 4))
            .teleport_distance(dice.float(12, 50));
        self.0.set_settings(settings).unwrap();
        assert_eq!(self.0.settings().unwrap(), settings);
    }

    fn act(&mut self, step: u64, set: BoxSet) {
        let dice = self.0.host_mut().dice.roll();
        let who = dice.anyone(1);
        if self.did(|world| world.key(who)).is_none() {
            return self.spawn(dice.die(1, COUNT as u32) as usize, set);
        }
        match dice.die(0, 20) {
            0 => self.declare_box(who, dice),
            1 => self.declare_step_by_step(who, dice),
            2 => self.declare_point(who, dice),
            3 => self.set_bind(who, dice),
            4 => self.set_shove(who, dice),
            5 => self.explain(who, step, dice),
            6 => self.look_at_the_stage(who, dice),
            7 => self.look_at(who),
            8 => self.change_defaults(who, dice),
            9 => self.change_settings(dice),
            10 if dice.mostly(2, 4) => self.0.mark_teleported(who).unwrap(),
            10 => self.0.reset_boxes(who).unwrap(),
            11 => self.resolve(|world| world.update_bind(who, dice.pick(2, [Some(step), None]))),
            12 if dice.mostly(2, 4) => self.resolve(|world| world.push_actor(who, step)),
            12 => self.0.remove(who).unwrap(),
            13..=15 => self.walk(who, dice),
            _ => self.change_body(who, dice),
        }
    }

    fn play(&mut self, step: u64, set: BoxSet) {
        (0..4).for_each(|_| self.act(step, set));
        if !step.is_multiple_of(4) {
            self.resolve(|world| world.tick(step));
        } else {
            self.resolve(|world| world.push_pass(step));
            self.resolve(|world| world.solid_pass());
            self.resolve(|world| world.bind_pass(step.is_multiple_of(8).then_some(step)));
        }
        self.print(self.0.events().map(numbers::event).collect());
        self.print(format!("\n{} dropped", self.0.dropped_events()));
    }

    fn print_state(&mut self) {
        let order = self.0.order().unwrap();
        assert_eq!(self.0.bodies().count(), if HOSTED { 0 } else { order.len() });
        for entity in order {
            let set = self.0.box_set(entity).unwrap().map_or(0, BoxSet::to_bits);
            let body @ Body { sort_id, animation, frame, .. } = *self.body(entity);
            let (support, facing) = (handle(body.support), u32::from(body.facing == Facing::Right));
            self.print(format!("\n{:x} {set:x} {support:x} {facing}", entity.to_bits()));
            self.print(format!(" {sort_id} {animation} {frame}{}", floats(&body.position())));
        }
        self.print(format!("\nchecksum {:x}\n", self.0.checksum().unwrap()));
    }
}

fn footprint(numbers: [f32; 8]) -> Footprint {
    let [x, z, upper_left, lower_left, upper_right, lower_right, depth, height] = numbers;
    Footprint { x, z, upper_left, lower_left, upper_right, lower_right, depth, height }
}

fn set_up(world: &mut World<impl Host>, seed: u32) -> Result<BoxSet> {
    world.apply_preset([Preset::Versus, Preset::Brawler][seed as usize % 2])?;
    world.set_settings(world.settings()?.events(EventKinds::all()))?;
    world.set_limits(-90.0..=85.0, -20.0..=30.0)?;
    world.set_walls(&[footprint([40.0, 5.0, 0.0, 4.0, 20.0, 22.0, 14.0, 30.0])])?;
    world.set_holes(&[footprint([-60.0, 9.0, 0.0, 0.0, 18.0, 18.0, 16.0, 0.0])])?;
    let set = world.create_box_set()?;
    world.declare_box(set, PushBox::body([-7.0, 0.0, -7.0], [7.0; 3]))?;
    world.seal_box_set(set).map(|()| set)
}

pub fn play<const HOOKED: bool, const HOSTED: bool>(seed: u32) -> String {
    let game = Game::<HOOKED, HOSTED> { dice: Dice { seed, ..Dice::default() }, ..Game::default() };
    let mut scene = Scene(&mut World::with_host_and_tag(game, 5));
    let set = set_up(scene.0, seed).unwrap();
    (0..COUNT).for_each(|key| scene.spawn(key, set));
    let (mut snapshot, mut cast) = Default::default();
    for step in 0..400 {
        scene.play(step, set);
        let game = scene.0.host_mut();
        if step % 50 == 10 {
            cast = (game.bodies, game.dice.entities);
            scene.0.save_into(&mut snapshot).unwrap();
        } else if step % 50 == 30 {
            (game.bodies, game.dice.entities) = cast;
            scene.0.restore(&snapshot).unwrap();
        }
        scene.print_state();
    }
    scene.0.host().printed.clone()
}
