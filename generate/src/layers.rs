//! What the emitters for C#, Lua and Python have in common.

use crate::api::{Api, Function, Parameter, Struct, short};
use crate::roles::Role;

pub const NOTICE: &str = "`make header` generates this file with clinch.h. BSD-3-Clause.";

/// The calls that become a world's methods, with their names. A layer keeps threads apart by itself.
pub fn methods(api: &Api) -> impl Iterator<Item = (&str, &Function)> {
    let methods = api.functions.iter().filter(|function| function.is_method());
    let named = methods.map(|method| (short(&method.name).trim_start_matches("world_"), method));
    named.filter(|(name, _)| !["lock", "unlock"].contains(name))
}

/// Whether only the layer fills in this struct, from a type that suits the language better.
pub fn is_internal(record: &Struct) -> bool {
    ["clinch_hooks", "clinch_pointers"].contains(&record.name.as_str())
}

/// What a struct's `_init` function takes after the struct and its size.
pub fn init_parameters<'a>(api: &'a Api, record: &Struct) -> &'a [Parameter] {
    api.initializer(record).map_or(&[], |init| &init.signature.parameters[2..])
}

/// The parameters of a function that have one of these roles.
pub fn having<'a>(function: &'a Function, wanted: &[Role]) -> Vec<&'a Parameter> {
    let roles = function.roles().into_iter();
    roles.filter(|(_, role)| wanted.contains(role)).map(|(parameter, _)| parameter).collect()
}

/// Each line after `start`, and ended.
pub fn prefixed(start: &str, lines: &[impl AsRef<str>]) -> String {
    let line = |line: &str| format!("{start}{line}").trim_end().to_owned() + "\n";
    lines.iter().map(|each| line(each.as_ref())).collect()
}

pub fn commas(pieces: impl IntoIterator<Item = String>) -> String {
    pieces.into_iter().collect::<Vec<_>>().join(", ")
}
