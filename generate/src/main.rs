//! Writes every generated file from `src/abi` and `src/ffi`, without compiling the library. Run it in
//! the project's root. With `--check` it writes nothing, and fails if a file has drifted.

mod api;
mod csharp;
mod describe;
mod header;
mod items;
mod javascript;
mod layers;
mod layout;
mod lua;
mod python;
mod roles;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

/// A path from the project's root, and the text that belongs there.
type File = (&'static str, String);

/// Each language's emitter.
const EMITTERS: &[fn(&api::Api) -> Vec<File>] =
    &[csharp::files, javascript::files, lua::files, python::files];

fn files() -> Vec<File> {
    let config = cbindgen::Config::from_file("generate/cbindgen.toml")
        .expect("generate/cbindgen.toml is valid, and this is the project's root");
    let parsed = cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/abi/mod.rs")
        .with_src("src/ffi/mod.rs")
        .generate()
        .expect("the C API can be described in C");
    let items = items::read(&parsed);
    let api = describe::describe(&parsed, &items);
    let mut files = header::files(&items);
    files.extend(EMITTERS.iter().flat_map(|emit| emit(&api)));
    files
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let check = arguments == ["--check"];
    if !check && !arguments.is_empty() {
        eprintln!("usage: clinch-generate [--check]");
        return ExitCode::FAILURE;
    }
    let mut status = ExitCode::SUCCESS;
    for (path, text) in files() {
        if fs::read_to_string(path).is_ok_and(|present| present.replace("\r\n", "\n") == text) {
            continue;
        }
        if check {
            eprintln!("{path} has drifted from the source: run `make header`");
            status = ExitCode::FAILURE;
        } else {
            let folder = Path::new(path).parent().expect("a file is in a folder");
            fs::create_dir_all(folder).expect("the project is writable");
            fs::write(path, text).expect("the project is writable");
            println!("wrote {path}");
        }
    }
    status
}
