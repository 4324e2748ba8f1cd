//! The Rust API, with no `unsafe`: all that the C API does, to the same bits.
//!
//! Make a [`World`], add a [`Body`] for each entity, declare [boxes](PushBox) and [binds](Bind), and
//! call [`World::tick`] once in each step of the game. The world keeps the bodies, and `world[entity]`
//! reads and writes one. An engine with structs of its own implements [`Host`] instead.
//!
//! X runs right, Y up, and Z toward the camera. An array of three goes in that order. Searching these
//! pages for a C function, such as `clinch_tick`, finds its counterpart.
//!
//! ```
//! use clinch::safe::{Bind, Body, Event, Facing, Preset, PushBox, Shove, World};
//!
//! let mut world = World::new();
//! world.apply_preset(Preset::Versus)?;
//!
//! let hero = world.add(1, Body::default())?;
//! let rival = world.add(2, Body::at([40.0, 0.0, 0.0]).facing(Facing::Left))?;
//! for fighter in [hero, rival] {
//!     world.declare_box(fighter, PushBox::body([-15.0, 0.0, 0.0], [15.0, 80.0, 0.0]))?;
//! }
//! world.tick(0)?;
//!
//! // The hero walks into the rival, and the two share the overlap.
//! world[hero].x += 20.0;
//! world.tick(1)?;
//! assert_eq!((world[hero].x, world[rival].x), (15.0, 45.0));
//!
//! // He lifts him for five steps, and throws him.
//! world.set_bind(rival, Bind::to(hero).offset([0, 90, 0]).duration(5))?;
//! for step in 2..20 {
//!     world.tick(step)?;
//!     for event in Vec::from_iter(world.events()) {
//!         if let Event::BindBroken { follower, .. } = event {
//!             world.set_shove(follower, Shove::new([10.0, 0.0, 0.0]).steps(8))?;
//!         }
//!     }
//! }
//! assert_eq!(world[rival].position(), [95.0, 90.0, 0.0]);
//! # Ok::<(), clinch::safe::Error>(())
//! ```
#![forbid(unsafe_code)]

// Rustdoc lists the world's methods in the order of these modules.
mod entities;

mod settings;

mod tick;

mod boxes;

mod bind_calls;

mod shove;

mod stage;

mod events;

mod explain;

mod snapshot;

mod bind;
mod body;
mod bridge;
mod error;
mod handles;
mod host;
mod macros;
mod push_box;
mod slots;
mod world;

#[doc(inline)]
pub use crate::abi::Footprint;
pub use bind::{Bind, BindFlags, Breaks, Direction, Point};
pub use body::{Axis, Body, BodyFlags, Change, Changed, Facing};
pub use boxes::ActiveBox;
pub use error::{Error, ErrorKind, Result};
pub use events::{Cause, Contact, Event, OverlapReason, Reason};
pub use explain::{Explanation, Notes, Verdict};
pub use handles::{BoxSet, Entity, Owner};
pub use host::{Block, Hooks, Host, Move};
pub use push_box::{
    BoxEdit, Field, Fields, Permissions, PushBox, Reference, Solid, Template, Types,
};
pub use settings::{Checks, Dialect, EventKinds, Options, Preset, Settings, Simd};
pub use shove::Shove;
pub use snapshot::Snapshot;
pub use stage::{Floor, Surface, Travel};
pub use tick::Outcome;
pub use world::World;
