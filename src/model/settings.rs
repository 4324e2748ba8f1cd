//! The world's settings that affect results.

use super::body::BodyFlags;
use crate::abi;
use crate::support::error::{Result, in_range, not_negative, only_known};
use crate::support::numbered::numbered;
use crate::support::wire::{Format, Reader, Sink, intact};

bitflags::bitflags! {
    /// Behaviour beyond the originals. The header describes each under its `CLINCH_OPTION_` name.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Options: u32 {
        const CHAIN_ORDER = abi::CLINCH_OPTION_CHAIN_ORDER;
        const SPARE_BOUND_PAIRS = abi::CLINCH_OPTION_SPARE_BOUND_PAIRS;
        const SWEPT_MOVES = abi::CLINCH_OPTION_SWEPT_MOVES;
        const PARTIAL_MOVES = abi::CLINCH_OPTION_PARTIAL_MOVES;
        const FIRM_SOLIDS = abi::CLINCH_OPTION_FIRM_SOLIDS;
        const INWARD_MOVES = abi::CLINCH_OPTION_INWARD_MOVES;
        const LEDGE_GUARD = abi::CLINCH_OPTION_LEDGE_GUARD;
    }
}

impl Options {
    /// Those that a snapshot of format 1 can hold.
    const OF_FORMAT_1: Self = Self::from_bits_retain(0xF);
}

/// How firm solids behave. The header describes each under `clinch_solid_tuning_set`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Firmness {
    pub rate: f32,
    pub teleport_distance: f32,
}

impl Firmness {
    pub(crate) fn validate(&self) -> Result {
        not_negative("rate", self.rate)?;
        not_negative("teleport_distance", self.teleport_distance)
    }
}

bitflags::bitflags! {
    /// The facts that keep a body from being moved.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Checks: u32 {
        const PLATFORM = abi::CLINCH_CHECK_PLATFORM;
        const NO_SPEED = abi::CLINCH_CHECK_NO_SPEED;
        const RESISTS_GRABS = abi::CLINCH_CHECK_RESISTS_GRABS;
        const NO_WALK = abi::CLINCH_CHECK_NO_WALK;
    }
}

impl Checks {
    /// Each check, with the body flag that fails it.
    pub(crate) const FAILED_BY: [(Self, BodyFlags); 4] = [
        (Self::PLATFORM, BodyFlags::PLATFORM),
        (Self::NO_SPEED, BodyFlags::NO_SPEED),
        (Self::RESISTS_GRABS, BodyFlags::RESISTS_GRABS),
        (Self::NO_WALK, BodyFlags::NO_WALK),
    ];

    /// The body flags that make a body immovable under these checks.
    #[inline]
    pub(crate) fn immovable_flags(self) -> BodyFlags {
        const BY_CHECKS: [u32; 16] = {
            let (mut table, mut index) = ([BodyFlags::FIXED.bits(); 16], 0);
            while index < 16 * Checks::FAILED_BY.len() {
                let (check, flag) = Checks::FAILED_BY[index / 16];
                if (index % 16) as u32 & check.bits() != 0 {
                    table[index % 16] |= flag.bits();
                }
                index += 1;
            }
            table
        };
        BodyFlags::from_bits_retain(BY_CHECKS[self.bits() as usize % 16])
    }
}

numbered! {
    /// Whose behaviour binding follows.
    pub enum Dialect {
        Spec = abi::CLINCH_DIALECT_SPEC,
        OpenBor4 = abi::CLINCH_DIALECT_OPENBOR_4,
        OpenBor6391 = abi::CLINCH_DIALECT_OPENBOR_6391,
    }
}

numbered! {
    /// The kinds of game that there are presets for.
    pub enum Genre {
        Versus = abi::CLINCH_PRESET_VERSUS,
        Brawler = abi::CLINCH_PRESET_BRAWLER,
    }
}

const OPENBOR_OBSTACLE: u32 = 32;
const OPENBOR_TRAP: u32 = 512;

/// The header describes each under its `CLINCH_SETTING_` name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub dialect: Dialect,
    pub push_window: u32,
    pub dust_interval: u32,
    pub checks: Checks,
    pub obstacle_types: u32,
    pub blocking_types: u32,
    pub options: Options,
    pub firmness: Firmness,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dialect: Dialect::Spec,
            push_window: 3,
            dust_interval: 8,
            checks: Checks::all(),
            obstacle_types: OPENBOR_OBSTACLE,
            blocking_types: OPENBOR_OBSTACLE | OPENBOR_TRAP,
            options: Options::empty(),
            firmness: Firmness::default(),
        }
    }
}

impl Settings {
    #[inline(always)]
    pub(crate) fn has(&self, any_of: Options) -> bool {
        self.options.intersects(any_of)
    }

    pub(crate) fn validate(&self) -> Result {
        in_range("the push window", self.push_window, 0, i32::MAX)?;
        in_range("the dust interval", self.dust_interval, 1, i32::MAX)?;
        only_known("the set of checks", self.checks)?;
        only_known("the set of options", self.options)?;
        self.firmness.validate()
    }

    pub(crate) fn save(&self, sink: &mut impl Sink) {
        sink.put_all(&[self.dialect.number(), self.push_window, self.dust_interval]);
        sink.put_all(&[self.checks.bits(), self.obstacle_types, self.blocking_types]);
        sink.put(self.options.bits());
        if !Options::OF_FORMAT_1.contains(self.options) {
            sink.needs(Format::V2);
        }
    }

    pub(crate) fn load(reader: &mut Reader) -> Result<Self> {
        let settings = Self {
            dialect: Dialect::from_number("the dialect", reader.get()?)?,
            push_window: reader.get()?,
            dust_interval: reader.get()?,
            checks: Checks::from_bits_retain(reader.get()?),
            obstacle_types: reader.get()?,
            blocking_types: reader.get()?,
            options: Options::from_bits_retain(reader.get()?),
            firmness: Firmness::default(),
        };
        let fits = reader.format >= Format::V2 || Options::OF_FORMAT_1.contains(settings.options);
        intact(fits, "an option is newer than the snapshot's format")?;
        settings.validate().map(|()| settings)
    }
}
