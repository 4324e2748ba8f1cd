//! Keeps the README and `docs/` true: each C listing is compiled, and each name is the header's.
//!
//! A listing with `main` is run, and must print what the `text` block after it shows. Any other
//! must be a part of the tutorial's `fighter.h`, or OpenBOR script on the page about that.

mod support;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use support::{build, compiler, root, run, scratch};

const TUTORIAL_PAGE: &str = "tutorial.md";
const SCRIPT_PAGE: &str = "openbor-script.md";
/// The last line is what the listings take from the engine, or from the module around them.
const SCRIPT_PRELUDE: &str = r#"
#include "openbor/scripts/dc_space.h"
#include "openbor/glue/ob_functions.h"
#define DECLARE(name, ...) int name();
OB_FUNCTIONS(DECLARE)
int log(), openborconstant(), thud(), hero, thug;
"#;

struct Block {
    line: usize,
    language: String,
    text: String,
}

enum Listing<'a> {
    Program { source: &'a str, output: &'a str },
    HeaderPart(&'a str),
    Script(&'a str),
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

fn files_in(folder: &str, extension: &str) -> BTreeSet<PathBuf> {
    let paths = fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
}

fn blocks(page: &str) -> Vec<Block> {
    let fence =
        |line: &str| line.trim_start().strip_prefix("```").map(|rest| rest.trim().to_lowercase());
    let (mut blocks, mut lines) = (Vec::new(), (1..).zip(page.lines()));
    while let Some((line, language)) = lines.find_map(|(at, line)| Some((at, fence(line)?))) {
        let inside = lines.by_ref().map(|(_, line)| line).take_while(|line| fence(line).is_none());
        blocks.push(Block { line, language, text: inside.flat_map(|line| [line, "\n"]).collect() });
    }
    blocks
}

/// Each listing of a page with its line, or what is wrong with the first that can't be checked.
fn listings<'a>(page: &str, blocks: &'a [Block]) -> Result<Vec<(usize, Listing<'a>)>, String> {
    let classify = |(place, Block { line, text, .. }): (usize, &'a Block)| {
        let output = blocks.get(place + 1).filter(|next| next.language == "text");
        let listing = match (text.contains("int main("), output) {
            (true, Some(output)) => Listing::Program { source: text, output: &output.text },
            (true, None) => return Err(format!("{page}:{line}: show its output in a text block")),
            (false, _) if page == TUTORIAL_PAGE => Listing::HeaderPart(text),
            (false, _) if page == SCRIPT_PAGE => Listing::Script(text),
            (false, _) => return Err(format!("{page}:{line}: make this a whole program")),
        };
        Ok((*line, listing))
    };
    blocks.iter().enumerate().filter(|(_, block)| block.language == "c").map(classify).collect()
}

fn write_source(name: &str, text: &str) -> String {
    let path = scratch(&format!("{name}.c"));
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

fn output_of(name: &str, source: &str) -> String {
    let source = write_source(name, source);
    run(&mut Command::new(build(name, &["-std=c99", "-pedantic", "-Iexamples", &source])))
}

/// Script is near enough to C for a compiler to check its syntax, and that each function is one
/// that the glue registers and each constant is in the script header.
fn check_script(name: &str, script: &str) {
    let source = format!("{SCRIPT_PRELUDE}void script(void) {{\n{script}}}\n");
    let flags =
        "-std=c99 -fsyntax-only -fno-builtin -Wno-string-plus-int -Wno-deprecated-non-prototype";
    run(compiler().args(flags.split(' ')).arg("-I.").arg(write_source(name, &source)));
}

#[test]
fn every_listing_compiles_and_prints_what_is_shown() {
    let mut programs = 0;
    for path in files_in("", "md").into_iter().chain(files_in("docs", "md")) {
        let (page, blocks) = (path.file_name().unwrap().to_str().unwrap(), blocks(&read(&path)));
        let mut header = String::new();
        for (line, listing) in listings(page, &blocks).unwrap() {
            let name = format!("{}-{line}", page.replace('.', "-"));
            match listing {
                Listing::Program { source, output } => {
                    // A step of the tutorial may use only what the reader has been shown so far.
                    let source = source.replace("#include \"fighter.h\"\n", &header);
                    assert_eq!(output_of(&name, &source), output, "{page}:{line}");
                    programs += 1;
                }
                Listing::HeaderPart(part) => header += part,
                Listing::Script(script) => check_script(&name, script),
            }
        }
    }
    assert!(programs >= 20, "only {programs} programs were found");
}

#[test]
fn a_listing_that_cannot_be_checked_is_an_error() {
    let complaint = |page: &str| listings("a.md", &blocks(page)).err();
    let program = "```c\nint main(void) {}\n```\n";
    assert_eq!(
        complaint("Hi.\n\n  ```C\n  tick();\n  ```\n").unwrap(),
        "a.md:3: make this a whole program"
    );
    assert_eq!(complaint(program).unwrap(), "a.md:1: show its output in a text block");
    assert_eq!(complaint(&format!("{program}```text\n```\n")), None);
}

#[test]
fn the_readme_shows_the_first_example() {
    let shown = blocks(&read("README.md")).into_iter().find(|block| block.language == "c");
    assert_eq!(shown.unwrap().text, read("examples/first.c"));
}

#[test]
fn the_tutorials_files_are_its_listings() {
    let blocks = blocks(&read(Path::new("docs").join(TUTORIAL_PAGE)));
    let (mut parts, mut programs) = (Vec::new(), Vec::new());
    for (_, listing) in listings(TUTORIAL_PAGE, &blocks).unwrap() {
        match listing {
            Listing::Program { source, .. } => programs.push(source),
            Listing::HeaderPart(part) | Listing::Script(part) => parts.push(part),
        }
    }
    let header = read("examples/tutorial/fighter.h");
    let (_opening_comment, code) = header.split_once("\n\n").unwrap();
    assert_eq!(code, parts.join("\n"));
    let files: Vec<_> = files_in("examples/tutorial", "c").iter().map(read).collect();
    assert_eq!(files, programs);
}

/// A name that ends in `_` stands for a family.
#[test]
fn the_api_pages_use_the_headers_names() {
    let header = read("include/clinch.h");
    let known: BTreeSet<_> = words(&header).collect();
    let pages = "binding declaring events explain glossary holds hosting motion names numbers \
                 push-boxes rollback solids stage tutorial upgrading";
    for page in pages.split(' ') {
        let text = read(format!("docs/{page}.md"));
        for name in words(&text).filter(|word| word.to_lowercase().starts_with("clinch_")) {
            let fits = |word: &&str| *word == name || name.ends_with('_') && word.starts_with(name);
            assert!(known.iter().any(fits), "{page}.md: {name} is not in the header");
        }
    }
}
