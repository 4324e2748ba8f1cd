//! Builds C programs against the library under test, and runs them.
#![allow(dead_code, reason = "each test file uses a part")]

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A path for something that a test builds or writes.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// A form of the library, such as `libclinch.a`. Cargo puts them beside the test's executable.
pub fn library(file: &str) -> PathBuf {
    env::current_exe().unwrap().with_file_name(file)
}

pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// The C compiler, with warnings as errors and the header on its path, in the project's root.
pub fn compiler() -> Command {
    static TARGET: OnceLock<String> = OnceLock::new();
    let target = TARGET.get_or_init(|| run(rustc().args(["--print", "host-tuple"]))).trim();
    let mut build = cc::Build::new();
    build.target(target).host(target).opt_level(1).debug(true).cargo_metadata(false);
    let mut command = build.get_compiler().to_command();
    command.current_dir(root());
    command.args(["-Wall", "-Wextra", "-Werror", "-ffp-contract=off", "-Iinclude"]);
    command
}

/// The system libraries that a static link needs, from rustc.
pub fn system_libraries() -> &'static [String] {
    static LIBRARIES: OnceLock<Vec<String>> = OnceLock::new();
    LIBRARIES.get_or_init(|| {
        let archive = scratch(&format!("empty-{}.a", std::process::id()));
        let mut rustc = rustc();
        rustc.args(["--crate-type", "staticlib", "--print", "native-static-libs", "-", "-o"]);
        let output = rustc.arg(&archive).stdin(Stdio::null()).output().unwrap();
        std::fs::remove_file(archive).unwrap();
        let notes = String::from_utf8(output.stderr).unwrap();
        let list = notes.lines().find_map(|line| line.split_once("native-static-libs:")).unwrap().1;
        list.split_whitespace().map(String::from).collect()
    })
}

/// Compiles `arguments`, which are sources and flags, and links them with the static library.
pub fn build(name: &str, arguments: &[&str]) -> PathBuf {
    let program = scratch(name);
    let mut compiler = compiler();
    compiler.args(arguments).arg(library("libclinch.a")).args(system_libraries());
    run(compiler.arg("-o").arg(&program));
    program
}

/// Returns what the command printed. It must succeed.
pub fn run(command: &mut Command) -> String {
    // A command's own `Debug` would put the whole environment in the log.
    let line = format!("{:?} {:?}", command.get_program(), command.get_args().collect::<Vec<_>>());
    let output = command.output().unwrap_or_else(|error| panic!("{line}: {error}"));
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{line}: {}\n{printed}{errors}", output.status);
    printed
}
