//! The tagged sections that follow format 1's parts, from format 2 on.
//!
//! To save something new, add a [`Section`]. One with no items is left out, so a world that uses
//! nothing new keeps its bytes and its checksum.

use crate::model::settings::Firmness;
use crate::roster::shoves::Shoves;
use crate::state::contents::State;
use crate::support::error::Result;
use crate::support::numbered::numbered;
use crate::support::wire::{Format, Reader, Sink, intact};

numbered! {
    /// A section's number is its tag in a snapshot, and so never changes.
    pub enum Section {
        SetBases = 0,
        Holes = 1,
        Firmness = 2,
        Pasts = 3,
        Holds = 4,
        Shoves = 5,
    }
}

impl Section {
    fn save(self, state: &State, sink: &mut impl Sink) {
        match self {
            Self::SetBases => {
                self.save_list(state.boxes.bases(), sink, |pair, sink| sink.put_all(&pair))
            }
            Self::Shoves => {
                self.save_list(state.shoves.saved(&state.roster), sink, |shoved, sink| {
                    Shoves::save_one(shoved, &state.roster, sink)
                })
            }
            Self::Holes => {
                let holes = Some(&state.stage.holes).filter(|holes| !holes.list().is_empty());
                self.save_list(holes.into_iter(), sink, |holes, sink| holes.save(sink))
            }
            Self::Firmness => {
                let firmness =
                    Some(state.settings.firmness).filter(|&it| it != Firmness::default());
                self.save_list(firmness.into_iter(), sink, |it, sink| {
                    sink.put_all(&[it.rate, it.teleport_distance])
                })
            }
            Self::Holds => {
                self.save_list(state.roster.saved_holds(), sink, |(place, hold), sink| {
                    sink.put(place);
                    hold.save(sink);
                })
            }
            Self::Pasts => {
                self.save_list(state.roster.saved_pasts(), sink, |(place, past), sink| {
                    sink.put(place);
                    past.save(sink);
                })
            }
        }
    }

    fn load_item(self, reader: &mut Reader, state: &mut State) -> Result {
        match self {
            Self::SetBases => state.boxes.load_base(reader.get_all()?),
            Self::Holes => state.stage.holes.load(reader),
            Self::Firmness => {
                let [rate, teleport_distance] = reader.get_all()?;
                state.settings.firmness = Firmness { rate, teleport_distance };
                state.settings.firmness.validate()
            }
            Self::Holds => state.roster.load_hold(reader),
            Self::Pasts => state.roster.load_past(reader),
            Self::Shoves => state.shoves.load_one(&state.roster, reader),
        }
    }

    fn save_list<T, S: Sink>(
        self,
        items: impl Iterator<Item = T> + Clone,
        sink: &mut S,
        save_item: impl Fn(T, &mut S),
    ) {
        let count = items.clone().count();
        if count > 0 {
            sink.needs(Format::V2);
            sink.put(self.number());
            sink.put_count(count);
            items.for_each(|item| save_item(item, sink));
        }
    }
}

pub fn save(state: &State, sink: &mut impl Sink) {
    Section::ALL.into_iter().for_each(|section| section.save(state, sink));
}

/// Reads sections to the end of the snapshot.
pub fn load(reader: &mut Reader, state: &mut State) -> Result {
    let mut least_tag = 0;
    while reader.format >= Format::V2 && !reader.rest.is_empty() {
        let section = Section::from_number("a section's tag", reader.get()?)?;
        intact(section.number() >= least_tag, "sections are out of order")?;
        least_tag = section.number() + 1;
        for _ in 0..reader.get_count(u32::MAX, 1)? {
            section.load_item(reader, state)?;
        }
    }
    Ok(())
}
