//! The modules of `src/` import only downward, and no files import each other round a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// By file, as `folder/name`: the files that its code names.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn source() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"))
}

/// The top-level modules' folders, in the order in which `lib.rs` lists them.
fn layers() -> Vec<String> {
    let text = fs::read_to_string(source().join("lib.rs")).unwrap();
    let folder = |line: &str| {
        let by_name = || line.strip_prefix("mod ")?.strip_suffix(';');
        let by_path = || line.strip_prefix("#[path = \"")?.strip_suffix("/mod.rs\"]");
        by_name().or_else(by_path).map(str::to_owned)
    };
    text.lines().filter_map(folder).collect()
}

/// The `folder/name` of each path in a file that starts with `crate::` or `super::`.
fn named_files(folder: &str, text: &str) -> BTreeSet<String> {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths =
        lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':'));
    let file = |path: &str| match path.split("::").collect::<Vec<_>>()[..] {
        ["crate", "abi", ..] => Some("abi/mod".to_owned()),
        ["crate", folder, name, ..] => Some(format!("{folder}/{name}")),
        ["super", name, ..] => Some(format!("{folder}/{name}")),
        _ => None,
    };
    paths.filter_map(file).collect()
}

fn imports() -> Imports {
    let mut imports = Imports::new();
    for folder in layers() {
        for path in source().join(&folder).read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap();
            if !name.ends_with("tests") {
                imports.insert(
                    format!("{folder}/{name}"),
                    named_files(&folder, &fs::read_to_string(&path).unwrap()),
                );
            }
        }
    }
    imports
}

/// The files that are on a circle of imports, or import one that is.
fn tangled(mut imports: Imports) -> Vec<String> {
    loop {
        let left: BTreeSet<_> = imports.keys().cloned().collect();
        imports
            .retain(|file, named| named.iter().any(|other| other != file && left.contains(other)));
        if imports.len() == left.len() {
            return imports.into_keys().collect();
        }
    }
}

#[test]
fn imports_run_down_the_list_of_modules() {
    let (layers, imports) = (layers(), imports());
    let depth =
        |file: &str| layers.iter().position(|layer| file.split('/').next() == Some(layer)).unwrap();
    for (file, named) in &imports {
        for other in named {
            assert!(imports.contains_key(other), "{file} must name the file that defines {other}");
            assert!(depth(other) >= depth(file), "{file} imports {other}, which is above it");
        }
    }
    assert!(imports["world/tick"].contains("push/pass"));
    assert!(imports["api/world"].contains("world/object"));
}

#[test]
fn no_files_import_each_other() {
    let mut imports = imports();
    assert_eq!(tangled(imports.clone()), [""; 0]);
    imports.get_mut("push/sweep").unwrap().insert("push/pass".into());
    assert!(tangled(imports).contains(&"push/sweep".into()));
}

#[test]
fn only_the_c_api_takes_in_all_of_the_header_or_names_a_pointer() {
    for file in
        imports().keys().filter(|file| !file.starts_with("ffi/") && !file.starts_with("abi/"))
    {
        let text = fs::read_to_string(source().join(file).with_extension("rs")).unwrap();
        for c_ism in ["abi::*", "c_void", "*const ", ": *mut "] {
            assert!(!text.contains(c_ism), "{file} has {c_ism}");
        }
    }
}
