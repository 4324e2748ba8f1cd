//! The committed headers and bindings are those that the source generates, and they say what the source says.

mod support;

use std::fmt::Write;
use std::fs;
use std::process::Command;
use support::{compiler, root, run, rustc, scratch};

/// A command for the generator, which is a package of its own so that no user has to build it.
fn generator(action: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([action, "--quiet", "--locked", "--manifest-path", "generate/Cargo.toml"]);
    cargo.arg("--target-dir").arg(scratch("../generate")).current_dir(root());
    cargo
}

#[test]
fn no_generated_file_has_drifted() {
    if std::env::var_os("CLINCH_UPDATE_HEADER").is_some() {
        run(&mut generator("run"));
    }
    run(generator("run").args(["--", "--check"]));
}

/// Has rustc and the C compiler each print the value and the size of every constant in `src/abi`.
#[test]
fn each_constant_is_the_same_in_c_and_rust() {
    let (mut c_lines, mut rust_lines, mut definitions) =
        (String::new(), String::new(), String::new());
    for file in root().join("src/abi").read_dir().unwrap() {
        for line in fs::read_to_string(file.unwrap().path()).unwrap().lines() {
            let Some(constant) = line.strip_prefix("pub const ") else { continue };
            let name = constant.split(':').next().unwrap();
            writeln!(definitions, "{line}").unwrap();
            writeln!(rust_lines, r#"println!("{name} {{{name}}} {{}}", size_of_val(&{name}));"#)
                .unwrap();
            writeln!(
                c_lines,
                r#"printf("{name} %lld %d\n", (long long){name}, (int)sizeof {name});"#
            )
            .unwrap();
        }
    }
    let [c, rust, in_c, in_rust] =
        ["constants.c", "constants.rs", "constants-c", "constants-rs"].map(scratch);
    let includes = "#include \"clinch.h\"\n#include <stdio.h>";
    fs::write(&c, format!("{includes}\nint main(void) {{\n{c_lines}return 0;\n}}\n")).unwrap();
    fs::write(&rust, format!("{definitions}fn main() {{\n{rust_lines}}}\n")).unwrap();
    run(compiler().args(["-std=c99", "-pedantic-errors"]).arg(c).arg("-o").arg(&in_c));
    run(rustc().arg("--edition=2024").arg(rust).arg("-o").arg(&in_rust));

    let [in_c, in_rust] = [in_c, in_rust].map(|program| run(&mut Command::new(program)));
    assert!(in_rust.lines().count() > 200 && in_rust.lines().count() == in_c.lines().count());
    for (in_c, in_rust) in in_c.lines().zip(in_rust.lines()) {
        assert_eq!(in_c, in_rust);
    }
}

/// CMake and the packages take theirs from Cargo.toml.
#[test]
fn the_library_has_the_crates_version() {
    let number = clinch::clinch_version();
    let version = format!("{}.{}.{}", number / 10000, number / 100 % 100, number % 100);
    assert_eq!(version, env!("CARGO_PKG_VERSION"));
}
