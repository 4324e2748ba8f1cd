//! Which animation and which frame a bind asks for.

use crate::model::bind::{Bind, BindFlags};
use crate::model::body::Body;
use crate::model::settings::Dialect;

const FRAME_FLAGS: BindFlags = BindFlags::FRAME_TARGET.union(BindFlags::FRAME_DEFINED);

/// The flags that make a follower play its target's animation.
#[inline(always)]
fn follows_animation(dialect: Dialect) -> BindFlags {
    match dialect {
        Dialect::Spec => BindFlags::ANIMATION_TARGET,
        Dialect::OpenBor4 => BindFlags::ANIMATION_TARGET | FRAME_FLAGS,
        Dialect::OpenBor6391 => {
            BindFlags::ANIMATION_TARGET | FRAME_FLAGS | BindFlags::ANIMATION_REMOVE
        }
    }
}

/// Whether the bind matches neither an animation nor a frame.
#[inline(always)]
pub fn only_places(bind: &Bind, dialect: Dialect) -> bool {
    !bind.has(follows_animation(dialect) | FRAME_FLAGS | BindFlags::ANIMATION_DEFINED)
}

pub fn wanted_animation(bind: &Bind, target: &Body, dialect: Dialect) -> Option<i32> {
    if bind.has(BindFlags::ANIMATION_DEFINED) {
        Some(bind.animation)
    } else {
        bind.has(follows_animation(dialect)).then_some(target.animation)
    }
}

pub fn wanted_frame(bind: &Bind, target: &Body, dialect: Dialect) -> Option<i32> {
    if bind.has(BindFlags::FRAME_DEFINED) {
        (bind.frame >= 0 || dialect == Dialect::Spec).then_some(bind.frame)
    } else {
        bind.has(BindFlags::FRAME_TARGET).then_some(target.frame)
    }
}
