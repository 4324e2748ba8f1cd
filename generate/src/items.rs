//! The API's declarations: cbindgen's C for each, in the order and the paragraphs of the source.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

pub struct Item {
    /// Its name in C.
    pub name: String,
    pub file: String,
    /// The lines of its comment, each with its `//`.
    pub comment: Vec<String>,
    pub kind: Kind,
}

pub enum Kind {
    /// `heading` is there if the constant starts a paragraph, and may be empty.
    Constant {
        rust_type: String,
        literal: String,
        heading: Option<Vec<String>>,
    },
    /// A typedef of an integer, or of an opaque struct.
    Alias(String),
    Callback(String),
    /// The lines between its braces.
    Struct(Vec<String>),
    Function(String),
}

pub fn read(parsed: &cbindgen::Bindings) -> Vec<Item> {
    let renames = &parsed.config.export.rename;
    let mut blocks = c_blocks(parsed);
    let mut items = Vec::new();
    for file in ["src/abi", "src/ffi"].into_iter().flat_map(files_in) {
        let mut heading = None;
        for line in fs::read_to_string(&file).expect("the source can be read").lines() {
            if line.is_empty() {
                heading = Some(Vec::new());
            } else if line.starts_with("// ") {
                heading.get_or_insert_default().push(line.to_owned());
            } else if let Some(rust_name) = declared_name(line) {
                let name = renames.get(rust_name).map_or(rust_name, String::as_str).to_owned();
                let (comment, code) =
                    blocks.remove(&name).unwrap_or_else(|| panic!("cbindgen left out {name}"));
                let kind = kind_of(line, code, heading.take());
                items.push(Item { name, file: file.clone(), comment, kind });
            }
        }
    }
    assert!(blocks.is_empty(), "not found in the source: {:?}", blocks.keys());
    join_versions(&mut items);
    items
}

/// Moves the members of each `NAME_v2` struct, but for the first, to the end of `NAME`.
fn join_versions(items: &mut Vec<Item>) {
    while let Some(place) = items.iter().position(|item| item.name.ends_with("_v2")) {
        let later = items.remove(place);
        let earlier = items.iter_mut().find(|item| item.name == later.name.trim_end_matches("_v2"));
        let (Some(Item { kind: Kind::Struct(members), .. }), Kind::Struct(more)) =
            (earlier, later.kind)
        else {
            panic!("{} must extend a struct", later.name);
        };
        members.extend(more.into_iter().skip_while(|line| !line.ends_with(" v1;")).skip(1));
    }
}

fn files_in(folder: &str) -> Vec<String> {
    let entries = Path::new(folder).read_dir().expect("the source can be read");
    let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut files: Vec<_> =
        names.filter(|name| name.ends_with(".rs")).map(|name| format!("{folder}/{name}")).collect();
    files.sort();
    files
}

fn declared_name(line: &str) -> Option<&str> {
    let starts = ["const ", "type ", "struct ", "extern \"C\" fn ", "unsafe extern \"C\" fn "];
    let public = line.strip_prefix("pub ")?;
    words(starts.iter().find_map(|start| public.strip_prefix(start))?).next()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The comment and the code of each of cbindgen's declarations, by name.
fn c_blocks(parsed: &cbindgen::Bindings) -> BTreeMap<String, (Vec<String>, Vec<String>)> {
    let mut text = Vec::new();
    parsed.write(&mut text);
    let text = String::from_utf8(text).expect("cbindgen writes UTF-8");
    let blocks = text.split("\n\n").filter(|block| !block.trim().is_empty()).map(|block| {
        let (comment, code): (Vec<_>, Vec<_>) =
            block.trim().lines().map(String::from).partition(|line| line.starts_with("//"));
        let last = code.last().expect("a comment has a declaration");
        // A function's name follows its result, and precedes its parameters.
        let head = if last.starts_with("typedef") { last } else { last.split('(').next().unwrap() };
        let names = words(head).filter(|word| word.to_lowercase().starts_with("clinch_"));
        let name = if head.contains("(*") { names.take(1).last() } else { names.last() };
        (name.unwrap_or_else(|| panic!("no clinch_ name in {last}")).to_owned(), (comment, code))
    });
    blocks.collect()
}

fn kind_of(rust: &str, mut code: Vec<String>, heading: Option<Vec<String>>) -> Kind {
    if code.len() > 1 {
        code.pop();
        return Kind::Struct(code.split_off(1));
    }
    let code = code.remove(0);
    if code.starts_with("#define") {
        let parts = rust.split_once(": ").and_then(|(_, rest)| rest.split_once(" = "));
        let (rust_type, literal) = parts.unwrap_or_else(|| panic!("not a literal: {rust}"));
        let literal = literal.replace(['_', ';'], "");
        Kind::Constant { rust_type: rust_type.to_owned(), literal, heading }
    } else if !code.starts_with("typedef") {
        Kind::Function(code)
    } else if code.contains("(*") {
        Kind::Callback(code)
    } else {
        Kind::Alias(code)
    }
}
