//! Restores any bytes as a snapshot, with the hash repaired, and then uses the world that results.
//! The seeded test and the fuzz target share this.

use crate::allocator::tally;
use crate::game::{Game, checksum, declare, order, save, size, stock_set};
use clinch::*;
use std::ptr::null_mut;

/// The most memory that a restore may take for each byte of the snapshot, and for any snapshot.
const BYTES_FOR_A_BYTE: isize = 64;
const BYTES_FOR_ANY: isize = 4096;

/// `content` is a snapshot without its last eight bytes.
pub fn with_hash(content: &[u8]) -> Vec<u8> {
    [content, &xxhash_rust::xxh64::xxh64(content, 0).to_le_bytes()].concat()
}

/// Panics if the library breaks a promise.
pub fn load_and_use(content: &[u8]) -> Status {
    let game = Game::new(61);
    let (world, set) = (game.world, stock_set(game.world));
    (0..61).for_each(|key| game.edit(key, |body| body.animation = key as i32 / 4 % 3));
    (0..2).for_each(|key| ok!(clinch_boxes_use(world, game.add(key), set)));
    ok!(clinch_tick(world, 0));

    let (snapshot, before, held) = (with_hash(content), save(world), tally().held);
    let status = game.restore(&snapshot);
    let taken = tally().held - held;
    assert!(taken <= BYTES_FOR_ANY + BYTES_FOR_A_BYTE * content.len() as isize, "{taken} bytes");
    if status == CLINCH_OK {
        survives_a_round_trip(&game);
        use_everything(&game);
        survives_a_round_trip(&game);
    } else {
        let refusals = CLINCH_ERROR_SNAPSHOT_MISSING_SET..=CLINCH_ERROR_SNAPSHOT_CORRUPT;
        assert!(refusals.contains(&status), "status {status}");
        assert_eq!(save(world), before);
    }
    assert_eq!(game.restore(&before), CLINCH_OK);
    assert_eq!(save(world), before);
    ok!(clinch_tick(world, 3));
    status
}

fn survives_a_round_trip(game: &Game) {
    let sum = checksum(game.world);
    assert_eq!(game.restore(&save(game.world)), CLINCH_OK);
    assert_eq!(checksum(game.world), sum);
}

fn use_everything(game: &Game) {
    let world = game.world;
    let tick = |step| assert!(api!(clinch_tick(world, step)) >= CLINCH_OK);
    let (entities, mut length) = (order(world), 0);
    for (place, &entity) in entities.iter().enumerate().take(24) {
        let (mut slot, stride) = (Explanation::default(), size::<Explanation>());
        ok!(clinch_explain(world, entity, entities[0], 0, &mut slot, stride, 1));
        ok!(clinch_shove_explain(world, entity, 0, &mut slot));
        ok!(clinch_bind_explain(world, entity, 0, &mut slot));
        ok!(clinch_boxes_dump(world, entity, null_mut(), 0, &mut length));
        let closed = api!(clinch_box_end(world, entity));
        assert!(matches!(closed, CLINCH_OK | CLINCH_ERROR_NO_DECLARATION), "status {closed}");
        if place % 3 == 1 {
            declare(world, entity, 1, 2, CLINCH_SOLID_X);
        }
    }
    tick(0);
    tick(u64::MAX);
    for entity in order(world).into_iter().step_by(2) {
        ok!(clinch_entity_remove(world, entity));
    }
    let set = stock_set(world);
    for key in 0..4 {
        let entity = game.add(key);
        assert!(!entities.contains(&entity), "{entity:#x} was issued twice");
        ok!(clinch_boxes_use(world, entity, set));
    }
    tick(9);
    survives_a_round_trip(game);
    ok!(clinch_world_clear(world));
}
