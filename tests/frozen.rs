//! A program that was built against the released header still works, and its snapshot still opens.

#[path = "frozen/program.rs"]
mod rust_program;
#[path = "frozen/program_1_1.rs"]
mod rust_program_1_1;
#[path = "frozen/safe_1_1.rs"]
#[forbid(unsafe_code)]
mod safe_program_1_1;
mod support;

use std::fs;
use std::process::Command;
use support::{build, root, run};

#[test]
fn a_program_of_the_first_release_plays_on_from_its_snapshot() {
    // Its `#include "clinch.h"` finds the header beside it before the one in `include/`.
    let frozen = root().join("tests/frozen");
    assert!(frozen.join("clinch.h").exists());
    let program = build("frozen", &["-std=c99", "-pedantic", "tests/frozen/program.c"]);
    let printed = run(Command::new(program).arg("play").arg(frozen.join("program.snapshot")));
    assert_eq!(printed, fs::read_to_string(frozen.join("program.txt")).unwrap());
}

#[test]
fn the_structs_of_the_first_release_are_accepted_now_that_they_have_grown() {
    let sources = ["-std=c99", "-pedantic", "tests/growth/old_host.c", "tests/growth/new_body.c"];
    let printed = run(&mut Command::new(build("old_host", &sources)));
    assert!(printed.ends_with(" passed, 0 failed\n"), "{printed}");
}
