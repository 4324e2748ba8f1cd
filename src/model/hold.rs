//! A hold: a bind's points, easing, duration and rules for breaking, and how far it has got.

use super::bind::Bind;
use super::body::{Body, BodyFlags};
use super::events::{Parting, Reason};
use crate::abi;
use crate::geometry::bounded::bounded;
use crate::support::error::{Result, finite, in_range, only_known};
use crate::support::wire::{Reader, Sink, intact};

pub const LAST_POINT: u32 = abi::CLINCH_LAST_POINT;

bitflags::bitflags! {
    /// The header describes each under its `CLINCH_BREAK_` name.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Breaks: u32 {
        const ANIMATION = abi::CLINCH_BREAK_TARGET_ANIMATION;
        const DOWN = abi::CLINCH_BREAK_TARGET_DOWN;
    }
}

/// The header describes each member under `clinch_bind`. A plain bind has them all 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Terms {
    pub serial: u64,
    pub fine: [f32; 3],
    pub target_point: u32,
    pub follower_point: u32,
    pub duration: u32,
    pub ease_steps: u32,
    pub breaks: Breaks,
}

/// A bind as the host gives it. The world keeps the parts apart, so that plain binds stay small.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub bind: Bind,
    pub terms: Terms,
}

/// What a hold has gathered since its first update.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// The target's, at that update.
    animation: i32,
    /// The follower's position before it.
    pub origin: [f32; 3],
    /// The latest step that an update was given.
    step: Option<u64>,
    /// How many steps have counted.
    pub elapsed: u32,
    /// The follower's X as that step began.
    pub stood_at: f32,
    /// Where the latest update left the follower.
    placed: [f32; 3],
    /// Where the last update of an earlier step did.
    before: [f32; 3],
    /// The steps from `before` to `placed`, or 0 if they give no motion.
    span: u32,
    motion: [f32; 3],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hold {
    pub terms: Terms,
    /// `None` until the first update, and while there is no target.
    pub progress: Option<Progress>,
}

impl Terms {
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    pub fn validate(&self) -> Result {
        finite("the bind's fine_x", self.fine[0])?;
        finite("the bind's fine_y", self.fine[1])?;
        finite("the bind's fine_z", self.fine[2])?;
        in_range("the bind's target_point", self.target_point, 0, LAST_POINT)?;
        in_range("the bind's follower_point", self.follower_point, 0, LAST_POINT)?;
        only_known("the bind's breaks", self.breaks).map(drop)
    }
}

impl Progress {
    pub fn begin(follower: &Body, target: &Body) -> Self {
        let origin = follower.position();
        Self {
            animation: target.animation,
            origin,
            step: None,
            elapsed: 0,
            stood_at: follower.x,
            placed: origin,
            before: origin,
            span: 0,
            motion: [0.0; 3],
        }
    }

    pub fn next_step(&self) -> u64 {
        self.step.map_or(0, |step| step.wrapping_add(1))
    }

    /// Moves on to a step, unless it is there already. A clock that has gone back gives one step.
    pub fn reach(&mut self, step: u64, follower: &Body) {
        if self.step == Some(step) {
            return;
        }
        let passed = self.step.and_then(|last| step.checked_sub(last)).unwrap_or(1);
        let is_paused = follower.has(BodyFlags::FROZEN | BodyFlags::FIXED);
        let counted = if is_paused { 0 } else { passed.try_into().unwrap_or(u32::MAX) };
        // The jump onto the target is no motion.
        self.span = if self.step.is_some() { counted } else { 0 };
        self.elapsed = self.elapsed.saturating_add(counted);
        (self.step, self.before, self.stood_at) = (Some(step), self.placed, follower.x);
    }

    /// Has the ease begin as much further on X and Z as the follower has been moved since it was placed.
    pub fn follow_pushes(&mut self, position: [f32; 3]) {
        for axis in [0, 2] {
            self.origin[axis] =
                bounded(self.origin[axis] + bounded(position[axis] - self.placed[axis]));
        }
    }

    pub fn note_placed(&mut self, position: [f32; 3]) {
        self.placed = position;
        if self.span > 0 {
            self.motion = std::array::from_fn(|axis| {
                bounded(position[axis] - self.before[axis]) / self.span as f32
            });
        }
    }

    /// Why the target's state ends the hold, if it does.
    pub fn breach(&self, breaks: Breaks, target: &Body) -> Option<Reason> {
        if breaks.contains(Breaks::DOWN) && target.has(BodyFlags::DOWN) {
            return Some(Reason::TargetDown);
        }
        let has_left = breaks.contains(Breaks::ANIMATION) && target.animation != self.animation;
        has_left.then_some(Reason::TargetAnimation)
    }

    fn save(&self, sink: &mut impl Sink) {
        sink.put(self.animation);
        sink.put(u8::from(self.step.is_some()));
        sink.put(self.step.unwrap_or(0));
        sink.put_all(&[self.elapsed, self.span]);
        sink.put(self.stood_at);
        sink.put_all([self.origin, self.placed, self.before, self.motion].as_flattened());
    }

    fn load(reader: &mut Reader) -> Result<Self> {
        let animation = reader.get()?;
        let step = reader.get_bool()?.then_some(reader.get()?);
        let ([elapsed, span], stood_at) = (reader.get_all()?, reader.get()?);
        let vectors: [[f32; 3]; 4] =
            [reader.get_all()?, reader.get_all()?, reader.get_all()?, reader.get_all()?];
        let mut numbers = vectors.into_iter().flatten().chain([stood_at]);
        numbers.try_for_each(|number| finite("a hold's coordinate", number))?;
        let [origin, placed, before, motion] = vectors;
        Ok(Self { animation, origin, step, elapsed, stood_at, placed, before, span, motion })
    }
}

impl Hold {
    pub fn parting(&self) -> Parting {
        let motion = self.progress.map_or([0.0; 3], |progress| progress.motion);
        Parting { serial: self.terms.serial, motion }
    }

    pub fn save(&self, sink: &mut impl Sink) {
        let Terms { serial, fine, target_point, follower_point, duration, ease_steps, breaks } =
            self.terms;
        sink.put(serial);
        sink.put_all(&fine);
        sink.put_all(&[target_point, follower_point, duration, ease_steps, breaks.bits()]);
        sink.put(u8::from(self.progress.is_some()));
        self.progress.inspect(|progress| progress.save(sink));
    }

    pub fn load(reader: &mut Reader) -> Result<Self> {
        let terms = Terms {
            serial: reader.get()?,
            fine: reader.get_all()?,
            target_point: reader.get()?,
            follower_point: reader.get()?,
            duration: reader.get()?,
            ease_steps: reader.get()?,
            breaks: Breaks::from_bits_retain(reader.get()?),
        };
        terms.validate()?;
        intact(!terms.is_plain(), "a hold asks for nothing")?;
        let progress = reader.get_bool()?.then(|| Progress::load(reader)).transpose()?;
        Ok(Self { terms, progress })
    }
}
