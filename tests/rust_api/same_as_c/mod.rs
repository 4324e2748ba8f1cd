//! A scene gives the same bits, events and messages in Rust as in C.

mod numbers;
mod scene;

use crate::support;
use std::process::Command;

#[test]
fn random_scenes_play_as_they_do_in_c() {
    let program = support::build("same-as-c", &["-std=c99", "tests/rust_api/same_as_c/scene.c"]);
    let mut all = String::new();
    for seed in 1..=12 {
        let in_c =
            |hooks: &str| support::run(Command::new(&program).arg(seed.to_string()).arg(hooks));
        let (plain, hooked) = (in_c("0"), in_c("1"));
        assert_same(&scene::play::<false, false>(seed), &plain, seed);
        assert_same(&scene::play::<false, true>(seed), &plain, seed);
        assert_same(&scene::play::<true, false>(seed), &hooked, seed);
        assert_same(&scene::play::<true, true>(seed), &hooked, seed);
        all += &hooked;
    }
    for kind in clinch::safe::EventKinds::all() {
        assert!(all.contains(&format!("event {:x} ", kind.bits())), "no scene has {kind:?}");
    }
    assert!(all.contains(" removing ") && all.contains(" 7:4d"), "the hooks play no part");
}

fn assert_same(rust: &str, c: &str, seed: u32) {
    for (number, (rust, c)) in rust.lines().zip(c.lines()).enumerate() {
        assert_eq!(rust, c, "seed {seed}, line {number}");
    }
    assert_eq!(rust.len(), c.len());
}
