//! The Rust API keeps up with the header.

use crate::support::root;
use std::fs;

fn api_source() -> String {
    let files = root().join("src/api").read_dir().unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

fn header() -> String {
    fs::read_to_string(root().join("include/clinch.h")).unwrap()
}

#[test]
fn each_c_function_is_an_alias_of_its_counterpart() {
    let (header, source) = (header(), api_source());
    let declarations = header.lines().filter(|line| line.starts_with(char::is_lowercase));
    let names = declarations.filter_map(|line| words(line.split_once('(')?.0).last());
    let lacking = names
        .filter(|name| name.starts_with("clinch_") && !source.contains(&format!("\"{name}\"")));
    // Cargo settles the version, and Rust has no pointers to hand over.
    let needless =
        ["clinch_version", "clinch_version_check", "clinch_entity_set_user", "clinch_bodies_moved"];
    assert_eq!(Vec::from_iter(lacking), needless);
}

#[test]
fn each_flag_of_the_header_has_a_name() {
    let (header, source) = (header(), api_source());
    let families = ["BODY", "CHANGED", "BIND", "BREAK", "CHECK", "OPTION", "EVENT", "NOTE"];
    let constants = header.lines().filter_map(|line| words(line.strip_prefix("#define ")?).next());
    let flags = Vec::from_iter(constants.filter(|name| {
        name.split('_').nth(1).is_some_and(|family| families.contains(&family))
            && !name.contains("PROPERTY")
            && *name != "CLINCH_CHECK_ALL"
    }));
    assert!(flags.contains(&"CLINCH_BODY_FIXED"));
    for flag in flags {
        assert!(source.contains(&format!("= abi::{flag};")), "{flag}");
    }
}
