//! Seeded runs of what the fuzz targets run without end.

use crate::driver::{Feat, play, script};
use crate::game::ALL_EVENTS;
use crate::loader::load_and_use;
use clinch::*;
use std::collections::BTreeSet;
use std::panic::catch_unwind;

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("CLINCH_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

#[test]
fn any_sequence_of_calls_agrees_with_the_model() {
    let (mut seen, mut events, mut feats) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let mut verdicts = BTreeSet::new();
    for seed in seeds(1500) {
        let script = script(seed, 4000);
        let outcome = catch_unwind(|| play(&script, false)).unwrap_or_else(|_| {
            eprintln!("seed {seed} failed, after these calls:");
            play(&script, true);
            panic!("seed {seed} failed only once");
        });
        seen.extend(outcome.statuses);
        events.extend(outcome.events);
        feats.extend(outcome.feats);
        verdicts.extend(outcome.verdicts);
    }
    // The scripts must go on reaching the corners.
    for reason in CLINCH_REASON_DURATION..=CLINCH_REASON_TARGET_DOWN {
        assert!(events.contains(&(CLINCH_EVENT_BIND_BROKEN, reason as i32)), "reason {reason}");
    }
    for verdict in CLINCH_VERDICT_NO_SHOVE..=CLINCH_VERDICT_BIND_REMOVES {
        assert!(verdicts.contains(&verdict), "verdict {verdict}");
    }
    let wanted = [
        Feat::RiderCarried,
        Feat::BodyRammed,
        Feat::BodyFreed,
        Feat::SourceRecoiled,
        Feat::HolderGaveWay,
    ];
    assert_eq!(feats, wanted.into());
    let event_kinds = events.iter().fold(0, |kinds, (kind, _)| kinds | kind);
    assert_eq!(event_kinds, ALL_EVENTS);
    let unreached: Vec<_> = (CLINCH_ERROR_BROKEN..=CLINCH_FAULTS)
        .filter(|&status| seen.iter().all(|&(_, returned)| returned != status))
        .collect();
    let tested_elsewhere = [
        CLINCH_ERROR_BROKEN,
        CLINCH_ERROR_BIND_CYCLE,
        CLINCH_ERROR_SNAPSHOT_MISSING_SET,
        CLINCH_ERROR_LIMIT,
        CLINCH_ERROR_UNSUPPORTED,
        CLINCH_ERROR_NOT_LOCKED,
    ];
    assert!(unreached.iter().all(|status| tested_elsewhere.contains(status)), "{unreached:?}");
    for name in ["clinch_tick", "clinch_bind_pass", "clinch_snapshot_restore", "clinch_explain"] {
        for status in [CLINCH_OK, CLINCH_ERROR_BUSY, CLINCH_ERROR_DESTROYED] {
            assert!(seen.contains(&(name, status)), "{name} never gave {status}");
        }
    }
}

#[test]
fn a_snapshot_with_any_byte_changed_is_refused_or_safe_to_use() {
    let mut statuses = BTreeSet::new();
    for seed in seeds(8) {
        let Some(snapshot) = play(&script(seed, 500), false).snapshot else { continue };
        let content = &snapshot[..snapshot.len() - 8];
        for (place, change) in script(seed, content.len()).into_iter().enumerate() {
            let mut changed = content.to_vec();
            changed[place] ^= [1, 2, 0x80, change.max(1)][usize::from(change % 4)];
            statuses.extend([load_and_use(&changed), load_and_use(&content[..place])]);
        }
    }
    let refusals = CLINCH_ERROR_SNAPSHOT_MISSING_SET..=CLINCH_ERROR_SNAPSHOT_CORRUPT;
    assert_eq!(statuses, refusals.chain([CLINCH_OK]).collect());
}
