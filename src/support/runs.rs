//! Lists of small numbers in a snapshot. From format 2 on, a long run takes two words: its first
//! number, with a code for its step in the top bits, and its length.

use super::error::Result;
use super::wire::{Format, Reader, Sink, intact};

const CODE_SHIFT: u32 = 30;
/// By code, from 1.
const STEPS: [i32; 3] = [-1, 0, 1];
/// Shorter runs are written out, so that a small world stays in format 1.
const SHORTEST_RUN: u32 = 64;

/// Writes numbers below 2^30. A run must start with one that `may_start_run`.
pub fn put_runs(
    sink: &mut impl Sink,
    numbers: impl Iterator<Item = u32>,
    may_start_run: impl Fn(u32) -> bool,
) {
    let mut numbers = numbers.peekable();
    while let Some(first) = numbers.next() {
        let step = numbers.peek().map_or(0, |next| next.wrapping_sub(first) as i32);
        let code = STEPS.iter().position(|&known| known == step).filter(|_| may_start_run(first));
        let Some(code) = code else {
            sink.put(first);
            continue;
        };
        let mut length = 1;
        while numbers.next_if_eq(&nth(first, step, length)).is_some() {
            length += 1;
        }
        if length < SHORTEST_RUN {
            (0..length).for_each(|place| sink.put(nth(first, step, place)));
        } else {
            sink.needs(Format::V2);
            sink.put_all(&[first | (code as u32 + 1) << CODE_SHIFT, length]);
        }
    }
}

/// Gives `take` each of `count` numbers that `put_runs` wrote.
pub fn get_runs(
    reader: &mut Reader,
    mut count: u32,
    mut take: impl FnMut(u32) -> Result,
) -> Result {
    while count > 0 {
        let word: u32 = reader.get()?;
        let code = (word >> CODE_SHIFT).checked_sub(1).filter(|_| reader.format >= Format::V2);
        let (first, step, length) = match code {
            None => (word, 0, 1),
            Some(code) => (word % (1 << CODE_SHIFT), STEPS[code as usize], reader.get()?),
        };
        intact((1..=count).contains(&length), "a run of numbers has the wrong length")?;
        (0..length).try_for_each(|place| take(nth(first, step, place)))?;
        count -= length;
    }
    Ok(())
}

#[inline(always)]
fn nth(first: u32, step: i32, place: u32) -> u32 {
    first.wrapping_add(place.wrapping_mul(step as u32))
}
