//! A program that was built against a released header still works, and its snapshot still opens.

#[path = "frozen/program.rs"]
mod rust_program;
#[path = "frozen/1.1/program.rs"]
mod rust_program_1_1;
#[path = "frozen/1.1/safe.rs"]
#[forbid(unsafe_code)]
mod safe_program_1_1;
mod support;

use std::fs;
use std::process::Command;
use support::{build, root, run};

fn plays_on_from_its_snapshot(name: &str, folder: &str, format: u8) {
    // Its `#include "clinch.h"` finds the header beside it before the one in `include/`.
    let frozen = root().join(folder);
    assert!(frozen.join("clinch.h").exists());
    let snapshot = frozen.join("program.snapshot");
    assert_eq!(fs::read(&snapshot).unwrap()[4..8], [format, 0, 0, 0]);
    let program = build(name, &["-std=c99", "-pedantic", &format!("{folder}/program.c")]);
    let printed = run(Command::new(program).arg("play").arg(snapshot));
    assert_eq!(printed, fs::read_to_string(frozen.join("program.txt")).unwrap());
}

#[test]
fn a_program_of_the_first_release_plays_on_from_its_snapshot() {
    plays_on_from_its_snapshot("frozen", "tests/frozen", 1);
}

#[test]
fn a_program_of_release_1_1_plays_on_from_its_snapshot() {
    plays_on_from_its_snapshot("frozen_1_1", "tests/frozen/1.1", 2);
}

#[test]
fn the_structs_of_the_first_release_are_accepted_now_that_they_have_grown() {
    let sources = ["-std=c99", "-pedantic", "tests/growth/old_host.c", "tests/growth/new_body.c"];
    let printed = run(&mut Command::new(build("old_host", &sources)));
    assert!(printed.ends_with(" passed, 0 failed\n"), "{printed}");
}
