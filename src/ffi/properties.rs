//! The things that C reads and writes by number: a bind's properties, and a world's settings.

use super::boundary::Core;
use crate::abi::*;
use crate::geometry::axis::Axis;
use crate::model::bind::{Bind, BindFlags, Direction};
use crate::model::events::EventKinds;
use crate::model::handle::{Entity, HostRef};
use crate::model::settings::{Checks, Dialect, Options};
use crate::support::error::{Result, in_range};
use crate::support::numbered::numbered;
use crate::support::simd::SimdPath;

numbered! {
    pub enum Property {
        Frame = CLINCH_BIND_PROPERTY_ANIMATION_FRAME,
        Animation = CLINCH_BIND_PROPERTY_ANIMATION_ID,
        Config = CLINCH_BIND_PROPERTY_CONFIG,
        Direction = CLINCH_BIND_PROPERTY_DIRECTION_ADJUST,
        MetaData = CLINCH_BIND_PROPERTY_META_DATA,
        MetaTag = CLINCH_BIND_PROPERTY_META_TAG,
        OffsetX = CLINCH_BIND_PROPERTY_OFFSET_X,
        OffsetY = CLINCH_BIND_PROPERTY_OFFSET_Y,
        OffsetZ = CLINCH_BIND_PROPERTY_OFFSET_Z,
        SortId = CLINCH_BIND_PROPERTY_SORT_ID,
        Target = CLINCH_BIND_PROPERTY_TARGET,
    }
}

impl Property {
    pub(super) fn get(self, bind: &Bind) -> i64 {
        match self {
            Self::Frame => bind.frame.into(),
            Self::Animation => bind.animation.into(),
            Self::Config => bind.config.bits() as i64,
            Self::Direction => bind.direction.number().into(),
            Self::MetaData => bind.meta_data.0 as isize as i64,
            Self::MetaTag => bind.meta_tag,
            Self::OffsetX => bind.offset[Axis::X].into(),
            Self::OffsetY => bind.offset[Axis::Y].into(),
            Self::OffsetZ => bind.offset[Axis::Z].into(),
            Self::SortId => bind.sort_id.into(),
            Self::Target => Entity::bits_of(bind.target) as i64,
        }
    }

    pub(super) fn set(self, mut bind: Bind, value: i64) -> Result<Bind> {
        let narrow = || in_range("value", value, i32::MIN, i32::MAX).map(|()| value as i32);
        match self {
            Self::Frame => bind.frame = narrow()?,
            Self::Animation => bind.animation = narrow()?,
            Self::Config => bind.config = BindFlags::from_bits_retain(value as u64),
            Self::Direction => bind.direction = Direction::from_number(narrow()?),
            Self::MetaData => {
                in_range("value", value, isize::MIN as i64, isize::MAX as i64)?;
                bind.meta_data = HostRef(value as usize);
            }
            Self::MetaTag => bind.meta_tag = value,
            Self::OffsetX => bind.offset[Axis::X] = narrow()?,
            Self::OffsetY => bind.offset[Axis::Y] = narrow()?,
            Self::OffsetZ => bind.offset[Axis::Z] = narrow()?,
            Self::SortId => bind.sort_id = narrow()?,
            Self::Target => bind.target = Entity::from_bits(value as u64),
        }
        Ok(bind)
    }
}

numbered! {
    pub enum Setting {
        Dialect = CLINCH_SETTING_DIALECT,
        PushWindow = CLINCH_SETTING_PUSH_WINDOW,
        DustInterval = CLINCH_SETTING_DUST_INTERVAL,
        Checks = CLINCH_SETTING_CHECKS,
        ObstacleTypes = CLINCH_SETTING_OBSTACLE_TYPES,
        BlockingTypes = CLINCH_SETTING_BLOCKING_TYPES,
        Options = CLINCH_SETTING_OPTIONS,
        Events = CLINCH_SETTING_EVENTS,
        EventCapacity = CLINCH_SETTING_EVENT_CAPACITY,
        Simd = CLINCH_SETTING_SIMD,
    }
}

impl Setting {
    pub(super) fn get(self, core: &Core) -> Result<u32> {
        let settings = core.settings()?;
        Ok(match self {
            Self::Dialect => settings.dialect.number(),
            Self::PushWindow => settings.push_window,
            Self::DustInterval => settings.dust_interval,
            Self::Checks => settings.checks.bits(),
            Self::ObstacleTypes => settings.obstacle_types,
            Self::BlockingTypes => settings.blocking_types,
            Self::Options => settings.options.bits(),
            Self::Events => core.wanted_events()?.bits(),
            Self::EventCapacity => core.event_capacity()?,
            Self::Simd => core.simd_path()?.number(),
        })
    }

    pub(super) fn set(self, core: &Core, value: u32) -> Result {
        let mut settings = core.settings()?;
        match self {
            Self::Dialect => settings.dialect = Dialect::from_number("the dialect", value)?,
            Self::PushWindow => settings.push_window = value,
            Self::DustInterval => settings.dust_interval = value,
            Self::Checks => settings.checks = Checks::from_bits_retain(value),
            Self::ObstacleTypes => settings.obstacle_types = value,
            Self::BlockingTypes => settings.blocking_types = value,
            Self::Options => settings.options = Options::from_bits_retain(value),
            Self::Events => return core.set_wanted_events(EventKinds::from_bits_retain(value)),
            Self::EventCapacity => return core.set_event_capacity(value),
            Self::Simd => {
                return core.set_simd_path(SimdPath::from_number("the SIMD path", value)?);
            }
        }
        core.set_settings(settings)
    }
}
