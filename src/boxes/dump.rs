//! The text dump of an entity's or a set's boxes and points.

use super::animation::EVERY_ANIMATION;
use super::point::Point;
use super::policy::{ByRelation, Fields, PartialPolicy, Policy, Reference};
use super::store::{Boxes, EntityBoxes, Open};
use super::table::AnimationTable;
use super::version::{Solid, Version};
use crate::geometry::aabb::Aabb;
use crate::geometry::axis::Axis;
use std::fmt::{Arguments, Result, Write};

impl Boxes {
    pub fn dump(&self, entity: &EntityBoxes, out: &mut impl Write) -> Result {
        let set = self.sets.get(entity.set as usize);
        match set {
            None => writeln!(out, "no boxes")?,
            Some(set) => {
                let sealed = if self.sealed.get(set.sealed).is_some() { ", sealed" } else { "" };
                let whose = if set.held || set.users > 1 { "shared" } else { "own" };
                writeln!(out, "{whose} boxes{sealed}, entities using them: {}", set.users)?;
            }
        }
        if let Some(defaults) = self.entity_defaults.get(entity.defaults) {
            writeln!(out, "entity defaults")?;
            dump_policy(defaults, &defaults.over(&self.world_defaults.values), out)?;
        }
        let base = self.base_table(entity.set);
        let own = self.table(entity.set).into_iter().flat_map(AnimationTable::animations);
        let added = own.filter(|own| base.is_none_or(|base| base.get(own.id).is_none()));
        for animation in base.into_iter().flat_map(AnimationTable::animations).chain(added) {
            self.dump_animation(entity, animation.id, out)?;
        }
        for open in [entity.open, set.map_or(Open::No, |set| set.open)] {
            match open {
                Open::No => {}
                Open::Repeat { frame } => {
                    writeln!(out, "open: a repeat of a completed declaration of frame {frame}")?
                }
                Open::Draft(draft) => {
                    let draft = &self.drafts.pool[draft.get()];
                    writeln!(out, "open, in animation {}", draft.animation)?;
                    self.dump_version(entity, &draft.version, "not completed", out)?;
                }
            }
        }
        Ok(())
    }

    fn dump_animation(&self, entity: &EntityBoxes, id: i32, out: &mut impl Write) -> Result {
        let (animation, declared) =
            (self.animation(entity, id), self.view(entity.set, id).versions());
        let mode = if animation.is_multiple() { "multiple" } else { "first box wins" };
        match id {
            EVERY_ANIMATION => writeln!(out, "every animation")?,
            _ => writeln!(out, "animation {id}, {mode}")?,
        }
        for version in declared.iter() {
            self.dump_version(entity, version, "completed", out)?;
        }
        self.view(entity.set, id).points().iter().try_for_each(|point| dump_point(point, out))?;
        let next = |&frame: &i32| animation.steady_frames(frame).end().checked_add(1);
        for frame in std::iter::successors(Some(0), next) {
            write!(out, "  from frame {frame}:")?;
            for version @ Version { identity, .. } in animation.active(frame) {
                let is_own = declared.get(*identity).is_some_and(|own| std::ptr::eq(own, version));
                let whence = if is_own { "" } else { " of every animation" };
                write!(out, " slot {} of frame {}{whence};", identity.slot, identity.frame)?;
            }
            writeln!(
                out,
                "{}",
                if animation.active(frame).next().is_none() { " nothing" } else { "" }
            )?;
        }
        Ok(())
    }

    fn dump_version(
        &self,
        entity: &EntityBoxes,
        version: &Version,
        progress: &str,
        out: &mut impl Write,
    ) -> Result {
        let Version { identity, bounds: Aabb { min, max }, first_frame, last_frame, .. } = version;
        let enabled = if version.enabled { "enabled" } else { "disabled" };
        write!(out, "  slot {} of frame {}: ", identity.slot, identity.frame)?;
        write!(out, "{enabled}, {progress}, frames {first_frame} to ")?;
        match version.expiry() {
            Some(_) => writeln!(out, "{last_frame}")?,
            None => writeln!(out, "the end")?,
        }
        if !version.enabled {
            return Ok(());
        }
        let solid = match version.solid {
            Solid::No => "",
            Solid::X => ", solid on x",
            Solid::XZ => ", solid on x or z",
        };
        write!(out, "    bounds x {} {}, y {} {}, ", min[0], max[0], min[1], max[1])?;
        let guard = if version.ignores_ledge_guard { ", waives the guard" } else { "" };
        writeln!(out, "z {} {}{solid}{guard}", min[2], max[2])?;
        dump_policy(&version.policy, &self.policy(entity, version), out)
    }
}

fn dump_point(point: &Point, out: &mut impl Write) -> Result {
    let Point { identity, offset: [x, y, z], .. } = point;
    write!(out, "  point {} of frame {}: {x} {y} {z}", identity.slot, identity.frame)?;
    let direction = point.posed_direction().map(|rule| rule.number());
    let pose = [point.posed_frame(), direction, point.posed_sort_id()];
    for (name, value) in ["follower's frame", "direction", "sort id"].into_iter().zip(pose) {
        value.map_or(Ok(()), |value| write!(out, ", {name} {value}"))?;
    }
    writeln!(out, "{}", if point.releases() { ", releases" } else { "" })
}

/// Shows a field that `own` has as its value, and any other as "inherit(resolved value)".
fn dump_policy<W: Write>(own: &PartialPolicy, resolved: &Policy, out: &mut W) -> Result {
    let field = |out: &mut W, name: &str, field: Fields, value: Arguments| match own
        .given
        .contains(field)
    {
        true => write!(out, "{name} {value}"),
        false => write!(out, "{name} inherit({value})"),
    };
    let tables: [(&str, Fields, &[ByRelation; 3]); 2] = [
        ("attempt", Fields::ATTEMPT, &resolved.attempt),
        ("rebound", Fields::REBOUND, &resolved.rebound),
    ];
    for (name, fields, table) in tables {
        for axis in Axis::ALL {
            write!(out, "    {name} {}", ["x", "y", "z"][axis])?;
            for (relation, value) in table[axis].iter().enumerate() {
                field(out, "", fields.entry(axis, relation), format_args!("{value:?}"))?;
            }
            writeln!(out)?;
        }
    }
    let reference = match resolved.reference {
        Reference::Facing => "facing",
        Reference::Right => "right",
        Reference::Left => "left",
    };
    field(out, "    reference", Fields::REFERENCE, format_args!("{reference}"))?;
    field(
        out,
        ", permissions",
        Fields::PERMISSIONS,
        format_args!("{:#x}", resolved.permissions.bits()),
    )?;
    match resolved.include {
        Some(types) => field(out, "\n    include", Fields::INCLUDE, format_args!("{types:#x}"))?,
        None => field(out, "\n    include", Fields::INCLUDE, format_args!("any"))?,
    }
    field(out, ", exclude", Fields::EXCLUDE, format_args!("{:#x}", resolved.exclude))?;
    field(out, "\n    weight", Fields::WEIGHT, format_args!("{:?}", resolved.weight))?;
    field(out, ", priority", Fields::PRIORITY, format_args!("{}", resolved.priority))?;
    writeln!(out)
}
