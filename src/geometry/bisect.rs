//! Finding the last float before something, by bisection.

/// The float furthest from `from` toward `wanted` that `blocked` has nothing against, and what
/// stops the next. The float is `None` if there is no such but `from`. `cause` stops `wanted`.
///
/// Bisection asks the blocking rule itself, so the answer is free by that rule whatever the
/// rounding, and a mirrored scene gets the mirrored answer.
#[inline(never)]
pub fn furthest_free<C>(
    from: f32,
    wanted: f32,
    mut cause: C,
    blocked: &dyn Fn(f32) -> Option<C>,
) -> (Option<f32>, C) {
    let start = ordinal(from);
    let (mut free, mut stopped) = (start, ordinal(wanted));
    // A body that is already against the blocker is the usual case, so try one step first.
    let mut next = free + (stopped - free).signum();
    while next != free && next != stopped {
        match blocked(from_ordinal(next)) {
            None => free = next,
            Some(nearer) => (stopped, cause) = (next, nearer),
        }
        next = free + (stopped - free) / 2;
    }
    ((free != start).then(|| from_ordinal(free)), cause)
}

/// Subnormals count as 0: they are slow, and some hosts flush them.
const SUBNORMALS: u32 = f32::MIN_POSITIVE.to_bits() - 1;

/// Numbers the floats in order.
fn ordinal(value: f32) -> i64 {
    let magnitude = i64::from(value.abs().to_bits().saturating_sub(SUBNORMALS));
    if value < 0.0 { -magnitude } else { magnitude }
}

fn from_ordinal(ordinal: i64) -> f32 {
    let magnitude =
        if ordinal == 0 { 0.0 } else { f32::from_bits(ordinal.unsigned_abs() as u32 + SUBNORMALS) };
    if ordinal < 0 { -magnitude } else { magnitude }
}
