//! Runs each program in `c_tests/` against the shared library.

mod support;

use std::collections::BTreeSet;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use support::{compiler, library, root, run, scratch};
use xxhash_rust::xxh64::Xxh64;

/// Makes one test for each program of a folder, and one that fails if the list misses any.
macro_rules! programs {
    ($folder:literal, $flags:expr; $($name:ident,)*) => {
        $(#[test]
        fn $name() {
            crate::run_program($folder, stringify!($name), $flags);
        })*

        #[test]
        fn every_program_is_listed() {
            crate::check_list($folder, &[$(stringify!($name)),*]);
        }
    };
}

programs! {
    "c_tests", &["-std=c99", "-pedantic"];
    bad_bodies,
    bad_input,
    bind_callbacks,
    bind_examples,
    bind_hosted,
    bind_matching,
    bind_mistakes,
    bind_placement,
    bind_record,
    bind_vectors,
    body_hooks,
    bound_pairs,
    box_declarations,
    box_examples,
    box_inheritance,
    box_inspection,
    box_mistakes,
    box_overlays,
    box_sharing,
    cases,
    chains,
    crowds,
    entities,
    event_kinds,
    explain,
    explain_play,
    holds,
    keep_clear,
    loads,
    long_scope,
    pinned,
    pinned_play,
    push_blocking_hook,
    push_lateral,
    push_selection,
    push_timing,
    push_vertical,
    safe_moves,
    shoves,
    snapshot_format,
    snapshots,
    solids,
    sync,
    walking,
    wall_vectors,
    whole_boxes,
}

#[cfg(unix)]
mod posix {
    programs! {
        "c_tests/posix", &["-std=gnu11", "-pthread", "-ldl"];
        deep_chain,
        exiting,
        late_joiner,
        reloading,
        threads,
        traps,
    }
}

fn files(folder: &str, extension: &str) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(root().join(folder)).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn check_list(folder: &str, names: &[&str]) {
    let listed = names.iter().map(|name| root().join(folder).join(name).with_extension("c"));
    assert_eq!(files(folder, "c"), listed.collect(), "list each program in {}", file!());
}

/// Builds a program, unless its command, its source and the headers are as they were last time.
fn build_if_changed(source: &Path, flags: &[&str], shared_library: &Path) -> PathBuf {
    let program = scratch("c_suite").join(source.with_extension(""));
    let mut command = compiler();
    command.args(["-O0", "-Ic_tests"]).arg(source).arg(shared_library).args(flags).arg("-lm");
    command.arg("-o").arg(&program);

    let mut inputs = Xxh64::new(0);
    inputs.update(format!("{command:?}").as_bytes());
    let headers = ["include", "c_tests", "c_tests/posix"].map(|folder| files(folder, "h"));
    for input in headers.into_iter().flatten().chain([root().join(source)]) {
        inputs.update(&fs::read(input).unwrap());
    }
    let (stamp, digest) = (program.with_extension("inputs"), inputs.digest().to_le_bytes());
    if !program.exists() || fs::read(&stamp).ok().is_none_or(|last| last != digest) {
        fs::create_dir_all(program.parent().unwrap()).unwrap();
        run(&mut command);
        fs::write(stamp, digest).unwrap();
    }
    program
}

/// The program finds the path of the shared library in `CLINCH_LIBRARY`.
fn run_program(folder: &str, name: &str, flags: &[&str]) {
    let source = Path::new(folder).join(name).with_extension("c");
    let shared_library = library(&format!("{DLL_PREFIX}clinch{DLL_SUFFIX}"));
    let mut program = Command::new(build_if_changed(&source, flags, &shared_library));
    let printed = run(program.current_dir(root()).env("CLINCH_LIBRARY", shared_library));

    // A program that exits early with status 0 has not passed.
    let closing = printed.lines().last().and_then(|line| line.strip_suffix(" passed, 0 failed"));
    let passed = closing.and_then(|count| count.parse::<u32>().ok());
    assert!(passed.is_some_and(|count| count > 0), "{name} did not finish:\n{printed}");
}
