//! LuaJIT's declarations, constants, struct makers and methods, with types for lua-language-server.

use crate::File;
use crate::api::{Api, Function, Signature, Struct, Type, short};
use crate::layers::{NOTICE, commas, having, init_parameters, is_internal, methods, prefixed};
use crate::roles::Role;
use heck::ToUpperCamelCase;

pub fn files(api: &Api) -> Vec<File> {
    let module =
        |about, text| format!("-- {about} {NOTICE}\n-- luacheck: no max line length\n{text}");
    vec![
        ("bindings/lua/clinch/declarations.lua", module("C for ffi.cdef.", declarations(api))),
        ("bindings/lua/clinch/constants.lua", module("Constants.", constants(api))),
        ("bindings/lua/clinch/structs.lua", module("Makers of structs.", structs(api))),
        ("bindings/lua/clinch/methods.lua", module("A world's methods.", world(api))),
    ]
}

const CALLS: &str =
    "\n---@type clinch.Calls\nlocal calls = require(((...):gsub(\"%w+$\", \"calls\")))\n";

fn declarations(api: &Api) -> String {
    let mut text = String::from("\nreturn [[\ntypedef struct clinch_world clinch_world;\n");
    for record in &api.structs {
        text += &format!("typedef struct {0} {0};\n", record.name);
    }
    for record in &api.structs {
        text += &format!("\n{}struct {} {{\n", prefixed("// ", &record.comment), record.name);
        for member in &record.members {
            text += &prefixed("  // ", &member.comment);
            text += &format!("  {};\n", declare(&member.ty, &member.name));
        }
        text += "};\n";
    }
    text += "\n";
    for function in &api.functions {
        text += &format!("{};\n", declare_function(&function.signature, &function.name));
    }
    text + "]]\n"
}

fn declare(ty: &Type, name: &str) -> String {
    let base = match ty {
        Type::Void => "void",
        Type::Char => "char",
        Type::U16 => "uint16_t",
        Type::I32 | Type::Status => "int32_t",
        Type::U32 => "uint32_t",
        Type::I64 => "int64_t",
        Type::U64 | Type::Handle(_) => "uint64_t",
        Type::F32 => "float",
        Type::World => "clinch_world",
        Type::Struct(record) => record,
        Type::Array(element, length) => return declare(element, &format!("{name}[{length}]")),
        Type::Callback(signature) => return declare_function(signature, &format!("(*{name})")),
        // The host's own pointers are integers here.
        Type::Pointer { to, .. } if **to == Type::Void && !is_bytes(name) => "intptr_t",
        Type::Pointer { to, constant } => {
            let qualifier = if *constant { "const " } else { "" };
            return format!("{qualifier}{}", declare(to, &format!("*{name}")));
        }
    };
    format!("{base} {name}")
}

fn is_bytes(parameter: &str) -> bool {
    ["buffer", "snapshot"].contains(&parameter)
}

fn declare_function(signature: &Signature, name: &str) -> String {
    let parameters = commas(signature.parameters.iter().map(|each| declare(&each.ty, &each.name)));
    declare(&signature.result, &format!("{name}({parameters})"))
}

fn type_name(ty: &Type) -> String {
    format!("\"{}\"", declare(ty, "").trim_end())
}

fn annotation(ty: &Type) -> String {
    match ty {
        Type::F32 => "number".into(),
        Type::Handle(name) | Type::Struct(name) => class(name),
        Type::Array(element, _) => format!("{}[]", annotation(element)),
        Type::Pointer { to, .. } if **to != Type::Void => "ffi.cdata*".into(),
        _ => "integer".into(),
    }
}

fn class(name: &str) -> String {
    format!("clinch.{}", short(name).to_upper_camel_case())
}

fn constants(api: &Api) -> String {
    let mut text = String::from("\n---@class clinch.Constants\nlocal constants = {\n");
    for constant in &api.constants {
        let suffix = if constant.ty == Type::U64 { "ULL" } else { "" };
        text += &prefixed("  --- ", &constant.comment);
        if constant.name == "CLINCH_WORLD" {
            text += "  ---@type any\n";
        }
        text += &format!("  {} = {}{suffix},\n", short(&constant.name), constant.literal);
    }
    text + "}\n\nreturn constants\n"
}

fn structs(api: &Api) -> String {
    let public = api.structs.iter().filter(|record| !is_internal(record));
    let makers: String = public.map(|record| fields(record) + &maker(api, record)).collect();
    format!("{CALLS}---@class clinch.Structs\nlocal structs = {{}}\n{makers}\nreturn structs\n")
}

fn fields(record: &Struct) -> String {
    let mut text = format!("\n---@class (exact) {}: ffi.cdata*\n", class(&record.name));
    for member in record.members.iter().filter(|member| member.name != "reserved") {
        text += &prefixed("--- ", &member.comment);
        text += &format!("---@field {} {}\n", member.name, annotation(&member.ty));
    }
    text
}

fn maker(api: &Api, record: &Struct) -> String {
    let extra = init_parameters(api, record).iter().map(|each| each.name.clone());
    let (comment, start) = match api.initializer(record) {
        Some(init) => (&init.comment, "initialized"),
        None => (&record.comment, if record.is_sized() { "sized" } else { "zeroed" }),
    };
    let mut types: Vec<_> = extra.clone().map(|name| format!("param {name} integer")).collect();
    types.extend([
        "param members? table|ffi.cdata*".into(),
        format!("return {}", class(&record.name)),
    ]);
    format!(
        "\n{}{}function structs.{}({})\n  return calls.fill(calls.{start}({}), members)\nend\n",
        prefixed("--- ", comment),
        prefixed("---@", &types),
        short(&record.name).to_upper_camel_case(),
        commas(extra.clone().chain(["members".into()])),
        commas([format!("\"{}\"", record.name)].into_iter().chain(extra)),
    )
}

fn world(api: &Api) -> String {
    let methods: String = methods(api).map(|(name, function)| method(name, function)).collect();
    format!("{CALLS}---@class clinch.World\nlocal World = {{}}\n{methods}\nreturn World\n")
}

fn method(name: &str, function: &Function) -> String {
    let mut arguments = vec!["self".to_owned(), format!("\"{}\"", function.name)];
    let mut lines = Vec::new();
    let mut results = Vec::new();
    for (parameter, role) in function.roles() {
        let (name, ty) = (parameter.name.clone(), parameter.ty.pointee());
        match (role, ty) {
            (Role::Value, Type::Handle(_)) => arguments.push(format!("calls.handle({name})")),
            (Role::Value | Role::Input, _) => arguments.push(name),
            (Role::Elements, _) => {
                let maker = match ty {
                    Type::Handle(_) => format!("calls.handles({name})"),
                    _ => format!("calls.array({}, {name})", type_name(ty)),
                };
                arguments.extend([maker, format!("#{name}")]);
            }
            (Role::Output, Type::Struct(_)) => {
                lines.push(format!("local {name} = calls.sized({})", type_name(ty)));
                results.push(name.clone());
                arguments.push(name);
            }
            (Role::Output, _) => {
                let array = declare(ty, "[1]").replace(' ', "");
                lines.push(format!("local {name} = calls.zeroed(\"{array}\")"));
                results.push(format!("{name}[0]"));
                arguments.push(name);
            }
            _ => {}
        }
    }
    let arguments = commas(arguments);
    if let [list] = having(function, &[Role::List])[..] {
        lines.push(format!("return calls.list({}, {arguments})", type_name(list.ty.pointee())));
    } else if !having(function, &[Role::Text]).is_empty() {
        lines.push(format!("return calls.text({arguments})"));
    } else if results.is_empty() {
        lines.push(format!("return calls.call({arguments})"));
    } else {
        lines.extend([format!("calls.call({arguments})"), format!("return {}", commas(results))]);
    }
    let given = having(function, &[Role::Value, Role::Input, Role::Elements]);
    format!(
        "\n{}{}function World:{name}({})\n{}end\n",
        prefixed("--- ", &function.comment),
        prefixed("---@", &method_types(function)),
        commas(given.iter().map(|parameter| parameter.name.clone())),
        prefixed("  ", &lines),
    )
}

fn method_types(function: &Function) -> Vec<String> {
    let (mut parameters, mut results) = (Vec::new(), Vec::new());
    for (parameter, role) in function.roles() {
        let (name, ty) = (&parameter.name, annotation(parameter.ty.pointee()));
        match role {
            Role::Value | Role::Input => parameters.push(format!("param {name} {ty}")),
            Role::Elements => parameters.push(format!("param {name} {ty}[]")),
            Role::Output => results.push(format!("return {ty} {name}")),
            Role::List => results.push(format!("return {ty}[] {name}")),
            Role::Text => results.push("return string".into()),
            _ => {}
        }
    }
    if results.is_empty() {
        results.push("return integer status".into());
    }
    [parameters, results].concat()
}
