//! Fills in the headers' templates. A line that starts with `@` is one of these:
//!
//! - `@section TITLE`: a numbered heading; `@contents`: the list of them.
//! - `@types`: the handles, and a typedef for each struct.
//! - `@items WORD...`: the item with each name, and the unnamed rest of each source file.
//! - `@functions`: the body of a macro that lists every function.

use crate::File;
use crate::items::{Item, Kind};
use std::fs;

const WIDTH: usize = 100;
const TABLE_WIDTH: usize = 120;

pub fn files(items: &[Item]) -> Vec<File> {
    let filled = |path| fill(&fs::read_to_string(path).expect("the template can be read"), items);
    vec![
        ("include/clinch.h", filled("generate/clinch.h.in")),
        ("include/clinch_loader.h", filled("generate/clinch_loader.h.in")),
    ]
}

fn fill(template: &str, items: &[Item]) -> String {
    let arguments = |name| template.lines().filter_map(move |line| line.strip_prefix(name));
    let named: Vec<_> = arguments("@items ").flat_map(str::split_whitespace).collect();
    let titles: Vec<_> = (1..).zip(arguments("@section ")).collect();
    let mut sections = titles.iter();
    let mut lines = Vec::new();
    for line in template.lines() {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("@contents", _) => {
                lines.extend(titles.iter().map(|(number, title)| format!("// {number:4}. {title}")))
            }
            ("@section", _) => {
                let (number, title) = sections.next().expect("each section was counted");
                lines.push(format!("{:=<WIDTH$}", format!("// ==== {number}. {title} ")));
            }
            ("@types", _) => lines.push(types(items)),
            ("@items", words) => {
                let chosen = words.split_whitespace().flat_map(|word| choose(word, items, &named));
                lines.push(declarations(&chosen.collect::<Vec<_>>()));
            }
            ("@functions", _) => lines.push(function_list(items)),
            _ => lines.push(line.to_owned()),
        }
    }
    for item in items.iter().filter(|item| !matches!(item.kind, Kind::Alias(_))) {
        let placed = named.contains(&&*item.name) || named.contains(&&*item.file);
        assert!(named.is_empty() || placed, "give {} a place in clinch.h.in", item.file);
    }
    lines.join("\n") + "\n"
}

fn choose<'a>(word: &str, items: &'a [Item], named: &[&str]) -> Vec<&'a Item> {
    let wanted =
        |item: &&Item| item.name == word || item.file == word && !named.contains(&&*item.name);
    let chosen: Vec<_> =
        items.iter().filter(wanted).filter(|item| !matches!(item.kind, Kind::Alias(_))).collect();
    assert!(!chosen.is_empty(), "the template names {word}, which has nothing to declare");
    chosen
}

fn commented(item: &Item, code: &str) -> String {
    format!("{}\n{code}", item.comment.join("\n"))
}

fn types(items: &[Item]) -> String {
    let mut paragraphs = Vec::new();
    let mut structs = String::from("// Each of these is described in its section.");
    for item in items {
        match &item.kind {
            Kind::Alias(code) => paragraphs.push(commented(item, code)),
            Kind::Struct(_) => structs += &format!("\ntypedef struct {0} {0};", item.name),
            _ => {}
        }
    }
    paragraphs.push(structs);
    paragraphs.join("\n\n")
}

fn declarations(items: &[&Item]) -> String {
    let same_table = |one: &&Item, next: &&Item| {
        matches!(
            (&one.kind, &next.kind),
            (Kind::Constant { .. }, Kind::Constant { heading: None, .. })
        )
    };
    let paragraphs = items.chunk_by(same_table).map(|group| match &group[0].kind {
        Kind::Constant { .. } => table(group),
        Kind::Struct(members) => {
            let members: Vec<_> = members.iter().map(|member| wrap_parameters(member)).collect();
            commented(
                group[0],
                &format!("struct {} {{\n{}\n}};", group[0].name, members.join("\n")),
            )
        }
        Kind::Alias(code) | Kind::Callback(code) | Kind::Function(code) => {
            commented(group[0], &wrap_parameters(code))
        }
    });
    paragraphs.collect::<Vec<_>>().join("\n\n")
}

/// Constants in three columns: name, value and comment.
fn table(constants: &[&Item]) -> String {
    let mut lines = Vec::new();
    let mut values = Vec::new();
    for item in constants {
        if let Kind::Constant { rust_type, literal, heading } = &item.kind {
            lines.extend(heading.iter().flatten().cloned());
            values.push(c_literal(rust_type, literal));
        }
    }
    let name_width = constants.iter().map(|item| item.name.len()).max().unwrap_or(0);
    let value_width = values.iter().map(String::len).max().unwrap_or(0);
    for (item, value) in constants.iter().zip(values) {
        let start = format!("#define {:name_width$} {value:value_width$} //", item.name);
        let indent = format!("{:>1$}", "//", start.len());
        let words = item.comment.iter().flat_map(|line| line.split_whitespace().skip(1));
        lines.push(wrap(start, &indent, words, TABLE_WIDTH));
    }
    lines.join("\n")
}

/// Flags have the width of what holds them, so that `~FLAG` is right. Other numbers are plain ints.
fn c_literal(rust_type: &str, literal: &str) -> String {
    match rust_type {
        "u64" => format!("UINT64_C({literal})"),
        "u32" if literal.starts_with("0x") => format!("{literal}u"),
        "i32" if literal.starts_with('-') => format!("({literal})"),
        "u32" | "i32" => literal.to_owned(),
        _ => panic!("no C form for a constant of type {rust_type}"),
    }
}

fn wrap_parameters(code: &str) -> String {
    match code.rfind('(') {
        Some(open) if !code.trim_start().starts_with("//") => {
            let mut parameters = code[open..].split_inclusive(',').map(str::trim);
            let start = format!("{}{}", &code[..open], parameters.next().unwrap_or_default());
            wrap(start, &" ".repeat(open), parameters, WIDTH)
        }
        _ => code.to_owned(),
    }
}

/// Adds each piece after a space, going on to a new line that starts with `indent` when it must.
fn wrap<'a>(
    mut text: String,
    indent: &str,
    pieces: impl Iterator<Item = &'a str>,
    width: usize,
) -> String {
    for piece in pieces {
        if text.lines().last().map_or(0, str::len) + 1 + piece.len() > width {
            text += &format!("\n{indent}");
        }
        text += &format!(" {piece}");
    }
    text
}

fn function_list(items: &[Item]) -> String {
    let rows = items.iter().filter_map(|item| {
        let Kind::Function(code) = &item.kind else { return None };
        let (result, parameters) =
            code.trim_end_matches(';').split_once(&format!("{}(", item.name))?;
        let name = item.name.trim_start_matches("clinch_");
        Some(format!("  X({}, {name}, ({parameters})", result.trim()))
    });
    rows.collect::<Vec<_>>().join(" \\\n")
}
