//! A world's settings.

use super::error::Result;
use super::macros::{flags, mirrored, with_setters};
use super::world::{Core, World};
use crate::abi;
use crate::model::events;
use crate::model::settings as inner;
use crate::support::error;
use crate::support::simd;

mirrored! {
    /// The settings that a new game starts from.
    ///
    /// The [`Options`] become `CHAIN_ORDER`, `SPARE_BOUND_PAIRS`, `SWEPT_MOVES`, `PARTIAL_MOVES`,
    /// `FIRM_SOLIDS` and `INWARD_MOVES`, and the push window 0. The only check is
    /// [`Checks::PLATFORM`], no type is an obstacle or blocks, and the world's default permissions
    /// admit every body that is not down. [`EventKinds::BIND_BROKEN`] is added to the events. All
    /// else stays.
    #[non_exhaustive]
    pub enum Preset for inner::Genre {
        /// For a versus fighter.
        Versus = Versus,
        /// For a brawler: the same, with [`Options::LEDGE_GUARD`].
        Brawler = Brawler,
    }
}

mirrored! {
    /// Whose behaviour binding follows.
    #[non_exhaustive]
    pub enum Dialect for inner::Dialect {
        /// That of the published description of binding.
        Spec = Spec,
        /// OpenBOR 4.0's.
        OpenBor4 = OpenBor4,
        /// That of OpenBOR 3.0, build 6391.
        OpenBor6391 = OpenBor6391,
    }
}

mirrored! {
    /// The vector instructions in use. All give the same results, bit for bit.
    #[non_exhaustive]
    pub enum Simd for simd::SimdPath {
        /// The best that the CPU has. Reading the settings gives the path that was picked.
        Auto = Auto,
        /// Runs anywhere.
        Scalar = Scalar,
        /// x86 and x86-64.
        Sse2 = Sse2,
        /// x86 and x86-64, at level v3.
        Avx2 = Avx2,
        /// AArch64.
        Neon = Neon,
    }
}

flags! {
    /// What makes a body immovable by pushes.
    pub struct Checks: u32 as inner::Checks {
        /// A platform is not moved, and an actor does not push the one that it stands on.
        const PLATFORM = abi::CLINCH_CHECK_PLATFORM;
        /// A body with [`BodyFlags::NO_SPEED`](super::BodyFlags::NO_SPEED) is not moved.
        const NO_SPEED = abi::CLINCH_CHECK_NO_SPEED;
        /// A body with [`BodyFlags::RESISTS_GRABS`](super::BodyFlags::RESISTS_GRABS) is not moved.
        const RESISTS_GRABS = abi::CLINCH_CHECK_RESISTS_GRABS;
        /// A body with [`BodyFlags::NO_WALK`](super::BodyFlags::NO_WALK) is not moved.
        const NO_WALK = abi::CLINCH_CHECK_NO_WALK;
    }
}

flags! {
    /// Behaviour that neither OpenBOR nor DC Space has.
    pub struct Options: u32 as inner::Options {
        /// The bind pass resolves targets before their followers, and reports cycles as faults.
        const CHAIN_ORDER = abi::CLINCH_OPTION_CHAIN_ORDER;
        /// Two entities don't push each other if one is bound to the other, even along a chain.
        const SPARE_BOUND_PAIRS = abi::CLINCH_OPTION_SPARE_BOUND_PAIRS;
        /// A move is blocked by whatever lies on its path, not only at its end.
        const SWEPT_MOVES = abi::CLINCH_OPTION_SWEPT_MOVES;
        /// A blocked move goes up to the blocker, and the reaction is taken from what is left.
        const PARTIAL_MOVES = abi::CLINCH_OPTION_PARTIAL_MOVES;
        /// Solid boxes are resolved together. They keep their sides at any speed, leave no overlap
        /// where there is room, and never take a corner from the one who has it.
        const FIRM_SOLIDS = abi::CLINCH_OPTION_FIRM_SOLIDS;
        /// A body that is outside the limits may make any move that takes it no further out.
        const INWARD_MOVES = abi::CLINCH_OPTION_INWARD_MOVES;
        /// No box moves a body that is on the ground into a hole or off a ledge, unless it ignores
        /// the guard.
        const LEDGE_GUARD = abi::CLINCH_OPTION_LEDGE_GUARD;
    }
}

flags! {
    /// Kinds of [`Event`](super::Event), for choosing which are listed. Each is named for its variant.
    pub struct EventKinds: u32 as events::EventKinds {
        /// A push slid a body along the ground.
        const DUST = abi::CLINCH_EVENT_DUST;
        /// A box selected a target.
        const CONTACT = abi::CLINCH_EVENT_CONTACT;
        /// A move fell short.
        const BLOCKED = abi::CLINCH_EVENT_BLOCKED;
        /// An actor recoiled.
        const REACTION = abi::CLINCH_EVENT_REACTION;
        /// A bind ended.
        const BIND_BROKEN = abi::CLINCH_EVENT_BIND_BROKEN;
        /// A bind removed its follower. It is listed even without this flag.
        const REMOVED = abi::CLINCH_EVENT_REMOVED;
        /// An entity was left out. It is listed even without this flag.
        const FAULT = abi::CLINCH_EVENT_FAULT;
        /// Firm solids left an overlap.
        const OVERLAP = abi::CLINCH_EVENT_OVERLAP;
        /// A shove ran out.
        const SHOVE_ENDED = abi::CLINCH_EVENT_SHOVE_ENDED;
    }
}

with_setters! {
    /// A world's settings. Start from [`World::settings`].
    ///
    /// ```
    /// use clinch::safe::{EventKinds, Preset, World};
    ///
    /// let mut world = World::new();
    /// world.apply_preset(Preset::Brawler)?;
    /// world.set_settings(world.settings()?.events(EventKinds::all()).solid_rate(4.0))?;
    /// # Ok::<(), clinch::safe::Error>(())
    /// ```
    pub struct Settings {
        /// Whose behaviour binding follows. [`Dialect::Spec`] at first.
        pub dialect: Dialect,
        /// An actor sweeps once in each run of this many steps. 0 for every call; 3 at first.
        pub push_window: u32,
        /// An actor's first sweep in each run of this many steps may raise dust. 8 at first.
        pub dust_interval: u32,
        /// What keeps a body from being moved. All at first.
        pub checks: Checks,
        /// What [`Types::Obstacles`](super::Types::Obstacles) stands for. 32, OpenBOR 4.0's, at first.
        pub obstacle_types: u32,
        /// The types that block movement. 544, OpenBOR 4.0's obstacles and traps, at first.
        pub blocking_types: u32,
        /// None at first.
        pub options: Options,
        /// With firm solids, an overlap that nobody walked into, such as a landing's, shrinks by at
        /// most this in a pass. 0, as at first, for no limit.
        pub solid_rate: f32,
        /// With firm solids, a body that has gone further than this on any axis since the last pass
        /// counts as [teleported](World::mark_teleported). 0, as at first, for never.
        pub teleport_distance: f32,
        /// The events to list. Only dust at first. Not in snapshots.
        pub events: EventKinds,
        /// Optional events beyond this many are dropped. 1024 at first. Not in snapshots.
        pub event_capacity: u32,
        /// It affects speed alone. Not in snapshots.
        pub simd: Simd,
    }
}

impl Settings {
    fn install<H>(&self, core: &Core<H>) -> error::Result {
        core.set_wanted_events(self.events.to_core())?;
        core.set_event_capacity(self.event_capacity)?;
        core.set_simd_path(self.simd.to_core())?;
        core.set_settings(inner::Settings {
            dialect: self.dialect.to_core(),
            push_window: self.push_window,
            dust_interval: self.dust_interval,
            checks: self.checks.to_core(),
            obstacle_types: self.obstacle_types,
            blocking_types: self.blocking_types,
            options: self.options.to_core(),
            firmness: inner::Firmness {
                rate: self.solid_rate,
                teleport_distance: self.teleport_distance,
            },
        })
    }
}

/// Settings.
impl<H> World<H> {
    /// Takes on the settings of a preset, which can be changed one by one afterwards.
    #[doc(alias = "clinch_world_preset")]
    pub fn apply_preset(&mut self, preset: Preset) -> Result {
        self.call(|core| core.apply_preset(preset.to_core()))
    }

    /// The present settings.
    #[doc(alias("clinch_setting_get", "clinch_solid_tuning_get"))]
    pub fn settings(&self) -> Result<Settings> {
        self.call(|core| {
            let saved = core.settings()?;
            Ok(Settings {
                dialect: Dialect::from_core(saved.dialect),
                push_window: saved.push_window,
                dust_interval: saved.dust_interval,
                checks: Checks::from_core(saved.checks),
                obstacle_types: saved.obstacle_types,
                blocking_types: saved.blocking_types,
                options: Options::from_core(saved.options),
                solid_rate: saved.firmness.rate,
                teleport_distance: saved.firmness.teleport_distance,
                events: EventKinds::from_core(core.wanted_events()?),
                event_capacity: core.event_capacity()?,
                simd: Simd::from_core(core.simd_path()?),
            })
        })
    }

    /// Replaces the settings.
    ///
    /// # Errors
    /// `Unsupported` for a SIMD path that the CPU lacks.
    #[doc(alias("clinch_setting_set", "clinch_solid_tuning_set"))]
    pub fn set_settings(&mut self, settings: Settings) -> Result {
        let old = self.settings()?;
        self.call(|core| settings.install(core).or_else(|error| old.install(core).and(Err(error))))
    }
}
