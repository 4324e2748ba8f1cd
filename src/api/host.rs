//! The hooks of an engine that has structs and scripts of its own.

use super::bind::Bind;
use super::body::{Body, Change};
use super::events::Reason;
use super::handles::Entity;
use super::world::World;

bitflags::bitflags! {
    /// The hooks of a [`Host`] that change how a world works, and so must be asked for.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Hooks: u32 {
        /// The host keeps the bodies: [`Host::read_body`] and [`Host::write_body`].
        const BODIES = 1;
        /// The host keeps the binds: [`Host::read_bind`] and [`Host::target_cleared`].
        const BINDS = 1 << 1;
        /// The host has terrain of its own: [`Host::blocking`].
        const BLOCKING = 1 << 2;
        /// The host has bind callbacks: [`Host::other_to_self`] and [`Host::self_to_other`].
        const CALLBACKS = 1 << 3;
    }
}

/// A move that [`Host::blocking`] is asked about.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Move {
    /// The mover.
    pub entity: Entity,
    /// Whether anything on the path blocks the move, or only what is at its end.
    pub swept: bool,
    /// Where the move starts.
    pub from: [f32; 3],
    /// Where it would end.
    pub to: [f32; 3],
}

/// The answer of [`Host::blocking`] to a move that is not free.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Block {
    /// The part of the move after which the mover may safely stop, which can be 0. At 1 the move
    /// is free.
    pub fraction: f32,
    /// Any number that names the blocker. It comes back in [`Cause::Host`](super::Cause::Host).
    pub blocker: u64,
}

impl Block {
    /// A block with these fields.
    pub const fn new(fraction: f32, blocker: u64) -> Self {
        Self { fraction, blocker }
    }
}

/// How a world reaches an engine that has structs and scripts of its own. Every hook is optional.
///
/// The world owns its host, and lends it through [`World::host`] and [`World::host_mut`]. A hook
/// that takes the world reaches the host in the same way. State that must live elsewhere can be
/// shared with the host, through an `Arc<Mutex<_>>` or a `&RefCell<_>`.
///
/// A hook that takes `&mut World` may make any call, but [`World::set_order`] and a restore are
/// refused as [`Busy`](super::ErrorKind::Busy). Afterwards clinch reads the bind and both bodies
/// again. A panic in a hook reaches the world's caller, and leaves the world
/// [`Broken`](super::ErrorKind::Broken).
///
/// A hook's thread holds the world's lock, so the hook must not wait for a call on another thread.
///
/// ```
/// use clinch::safe::{Bind, Body, Change, Entity, Hooks, Host, World};
///
/// #[derive(Default)]
/// struct Sprite {
///     position: [f32; 3],
///     steps_held: u32,
/// }
///
/// /// An entity's key is its place in `sprites`.
/// #[derive(Default)]
/// struct Engine {
///     sprites: [Sprite; 2],
/// }
///
/// impl Host for Engine {
///     const HOOKS: Hooks = Hooks::BODIES.union(Hooks::CALLBACKS);
///
///     fn read_body(&self, _: Entity, key: u64) -> Body {
///         Body::at(self.sprites[key as usize].position)
///     }
///
///     fn write_body(&mut self, _: Entity, key: u64, change: &Change) {
///         self.sprites[key as usize].position = change.position;
///     }
///
///     // A follower struggles free in its third step.
///     fn self_to_other(world: &mut World<Self>, follower: Entity, _: Option<Entity>) {
///         let key = world.key(follower).unwrap();
///         let sprite = &mut world.host_mut().sprites[key as usize];
///         sprite.steps_held += 1;
///         if sprite.steps_held == 3 {
///             world.set_bind(follower, Bind::default()).unwrap();
///         }
///     }
/// }
///
/// let mut world = World::with_host(Engine::default());
/// let giant = world.add_hosted(0)?;
/// let knight = world.add_hosted(1)?;
/// world.set_bind(knight, Bind::to(giant).offset([0, 50, 0]))?;
/// for step in 0..5 {
///     world.host_mut().sprites[0].position[0] += 10.0;
///     world.tick(step)?;
/// }
/// assert_eq!(world.host().sprites[1].position, [20.0, 50.0, 0.0]);
/// # Ok::<(), clinch::safe::Error>(())
/// ```
#[doc(alias("clinch_hooks_init", "clinch_world_set_hooks"))]
#[allow(unused_variables, reason = "the default hooks do nothing")]
pub trait Host: Sized {
    /// The hooks that the host asks for. Those that have a flag are called only if it is here.
    const HOOKS: Hooks;

    /// With [`Hooks::BODIES`]: describes an entity.
    ///
    /// # Panics
    /// Unless it is implemented.
    fn read_body(&self, entity: Entity, key: u64) -> Body {
        unimplemented!("Hooks::BODIES needs Host::read_body")
    }

    /// With [`Hooks::BODIES`]: applies what clinch did to an entity.
    ///
    /// # Panics
    /// Unless it is implemented.
    fn write_body(&mut self, entity: Entity, key: u64, change: &Change) {
        unimplemented!("Hooks::BODIES needs Host::write_body")
    }

    /// With [`Hooks::BINDS`]: gives an entity's present bind.
    ///
    /// # Panics
    /// Unless it is implemented.
    fn read_bind(&self, entity: Entity, key: u64) -> Bind {
        unimplemented!("Hooks::BINDS needs Host::read_bind")
    }

    /// clinch has cleared the target of an entity's bind. With [`Hooks::BINDS`] the host must do the
    /// same to its own.
    ///
    /// # Panics
    /// With that flag, unless it is implemented.
    fn target_cleared(&mut self, entity: Entity, key: u64) {
        assert!(!Self::HOOKS.contains(Hooks::BINDS), "Hooks::BINDS needs Host::target_cleared");
    }

    /// The frames in an animation of the entity, or 0 if it has no such animation. `animation` is
    /// not negative, and may be far beyond the host's tables. With `None`, the entity has the
    /// animations from 0 to 65535, with any frame.
    fn frame_count(&self, entity: Entity, key: u64, animation: i32) -> Option<i32> {
        None
    }

    /// With [`Hooks::BLOCKING`]: is asked about each move that clinch's own blockers allow, with all
    /// earlier moves written. `None` leaves the move free.
    fn blocking(world: &World<Self>, step: &Move) -> Option<Block> {
        None
    }

    /// With [`Hooks::CALLBACKS`]: the first callback of a bind update, on behalf of the target.
    fn other_to_self(world: &mut World<Self>, target: Entity, follower: Entity) {}

    /// With [`Hooks::CALLBACKS`]: the second callback, on behalf of the follower. `target` is `None`
    /// if the first cleared it.
    fn self_to_other(world: &mut World<Self>, follower: Entity, target: Option<Entity>) {}

    /// A bind starts an animation. Returns whether the host has started it; if not, clinch writes
    /// the animation and frame 0.
    fn enter_animation(world: &mut World<Self>, entity: Entity, animation: i32) -> bool {
        false
    }

    /// A bind goes to a frame. Returns whether the host has gone there; if not, clinch writes the
    /// frame.
    fn enter_frame(world: &mut World<Self>, entity: Entity, frame: i32) -> bool {
        false
    }

    /// A bind removes its follower. The handle is still good: clinch removes it afterwards, unless
    /// the hook has.
    fn remove(world: &mut World<Self>, entity: Entity, reason: Reason) {}
}

/// No hooks: the world keeps the bodies and the binds.
impl Host for () {
    const HOOKS: Hooks = Hooks::empty();
}
