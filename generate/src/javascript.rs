//! The generated part of the JavaScript package, in TypeScript, for WebAssembly's 32-bit memory.

use crate::File;
use crate::api::{Api, Function, Member, Parameter, Signature, Struct, Type, short};
use crate::roles::Role;
use heck::{ToLowerCamelCase, ToUpperCamelCase};

const POINTER: usize = 4;
const NOTICE: &str = "// `make header` generates this file. Its comments are those of clinch.h.\n";

/// JavaScript has one thread to an instance, so it has no use for the lock. `entityGet` is written
/// by hand, to give the `Body` in place of its address.
const NOT_METHODS: &[&str] = &["clinch_world_lock", "clinch_world_unlock", "clinch_entity_get"];

pub fn files(api: &Api) -> Vec<File> {
    let files = [
        ("bindings/js/src/generated/constants.ts", constants(api)),
        ("bindings/js/src/generated/structs.ts", structs(api)),
        ("bindings/js/src/generated/layouts.ts", layouts(api)),
        ("bindings/js/src/generated/declarations.ts", declarations(api)),
        ("bindings/js/src/generated/methods.ts", methods(api)),
    ];
    files.map(|(path, text)| (path, format!("{NOTICE}\n{text}"))).into()
}

fn comment(lines: &[String], indent: &str) -> String {
    match lines {
        [] => String::new(),
        [line] => format!("{indent}/** {line} */\n"),
        _ => {
            let line = |line| format!("{indent} * {line}").trim_end().to_owned() + "\n";
            format!("{indent}/**\n{}{indent} */\n", lines.iter().map(line).collect::<String>())
        }
    }
}

fn constants(api: &Api) -> String {
    let mut text = String::new();
    for constant in &api.constants {
        let suffix = if constant.ty == Type::U64 { "n" } else { "" };
        text += &comment(&constant.comment, "");
        text +=
            &format!("export const {} = {}{suffix};\n", short(&constant.name), constant.literal);
    }
    text
}

/// `Body` is taken by the object that lives in the library's memory.
fn type_name(name: &str) -> String {
    match short(name) {
        "body" => "BodyFields".to_owned(),
        other => other.to_upper_camel_case(),
    }
}

/// The TypeScript type of a value. `scope` comes before each name that structs.ts defines.
fn typescript(ty: &Type, scope: &str) -> String {
    match ty {
        Type::Void => "void".to_owned(),
        Type::I64 | Type::U64 => "bigint".to_owned(),
        Type::Handle(name) | Type::Struct(name) => format!("{scope}{}", type_name(name)),
        Type::Array(element, length) => {
            format!("[{}]", vec![typescript(element, scope); *length].join(", "))
        }
        _ => "number".to_owned(),
    }
}

/// The expression for a type's `Layout`. `scope` comes before each name that layouts.ts defines.
fn layout(ty: &Type, scope: &str) -> String {
    match ty {
        Type::U16 => "u16".to_owned(),
        Type::I32 | Type::Status => "i32".to_owned(),
        Type::U32 | Type::Pointer { .. } | Type::Callback(_) => "u32".to_owned(),
        Type::I64 => "i64".to_owned(),
        Type::U64 | Type::Handle(_) => "u64".to_owned(),
        Type::F32 => "f32".to_owned(),
        Type::Struct(name) => format!("{scope}{}", short(name).to_lower_camel_case()),
        Type::Array(element, length) => format!("array({}, {length})", layout(element, scope)),
        Type::Void | Type::Char | Type::World => panic!("{ty:?} has no layout"),
    }
}

/// The layer sets `size` itself, and leaves padding 0.
fn is_shown(member: &Member) -> bool {
    member.name != "size" && !member.name.starts_with("reserved")
}

fn structs(api: &Api) -> String {
    let mut text = "\
/** An entity's handle. 0n is none. */
export type Entity = bigint;
/** The handle of a set of box definitions that entities can share. 0n is none. */
export type BoxSet = bigint;
/** Whose boxes a call is about. */
export type Owner = Entity | BoxSet;
"
    .to_owned();
    for record in &api.structs {
        text += &format!("\n{}", comment(&record.comment, ""));
        text += &format!("export interface {} {{\n", type_name(&record.name));
        for member in record.members.iter().filter(|member| is_shown(member)) {
            let name = member.name.to_lower_camel_case();
            text += &comment(&member.comment, "  ");
            text += &format!("  {name}: {};\n", typescript(&member.ty, ""));
        }
        text += "}\n";
    }
    text
}

fn layouts(api: &Api) -> String {
    let imports = "\
import { array, f32, i32, i64, Struct, u16, u32, u64 } from \"../layout.js\";
import type * as structs from \"./structs.js\";
";
    api.structs.iter().fold(imports.to_owned(), |text, record| text + &struct_layout(api, record))
}

fn struct_layout(api: &Api, record: &Struct) -> String {
    let (offsets, whole) = api.layout(record, POINTER);
    let mut text = format!(
        "\nexport const {} = new Struct<structs.{}>({}, {{\n",
        short(&record.name).to_lower_camel_case(),
        type_name(&record.name),
        whole.size
    );
    for (member, offset) in record.members.iter().zip(offsets).filter(|each| is_shown(each.0)) {
        let name = member.name.to_lower_camel_case();
        text += &format!("  {name}: [{offset}, {}],\n", layout(&member.ty, ""));
    }
    text + "});\n"
}

/// The WebAssembly type that carries a value, and the JavaScript type that it becomes.
fn carrier(ty: &Type) -> (&'static str, &'static str) {
    match ty {
        Type::Void => ("", "void"),
        Type::I64 | Type::U64 | Type::Handle(_) => ("\"i64\"", "bigint"),
        Type::F32 => ("\"f32\"", "number"),
        _ => ("\"i32\"", "number"),
    }
}

fn declaration(name: &str, signature: &Signature) -> String {
    let parameter = |each: &Parameter| format!("{}: {}", each.name, carrier(&each.ty).1);
    let parameters: Vec<_> = signature.parameters.iter().map(parameter).collect();
    format!("  {name}({}): {};\n", parameters.join(", "), carrier(&signature.result).1)
}

fn declarations(api: &Api) -> String {
    let members = api.structs.iter().flat_map(|record| &record.members);
    let parameters = api.functions.iter().flat_map(|function| &function.signature.parameters);
    let named_types = members
        .map(|member| (&member.name, &member.ty))
        .chain(parameters.map(|parameter| (&parameter.name, &parameter.ty)));
    let (mut callbacks, mut signatures) = (String::new(), String::new());
    for (name, ty) in named_types {
        let Type::Callback(signature) = ty else { continue };
        let name = name.to_lower_camel_case();
        let takes: Vec<_> = signature.parameters.iter().map(|each| carrier(&each.ty).0).collect();
        let gives = carrier(&signature.result).0;
        callbacks += &declaration(&name, signature);
        signatures += &format!("  {name}: [[{}], [{gives}]],\n", takes.join(", "));
    }
    let functions: String =
        api.functions.iter().map(|each| declaration(&each.name, &each.signature)).collect();
    format!(
        "/** What the module exports. */\nexport interface Declarations {{\n{functions}}}\n\n\
         /** What it calls back. */\nexport interface Callbacks {{\n{callbacks}}}\n\n\
         export const SIGNATURES = {{\n{signatures}}} as const;\n"
    )
}

fn methods(api: &Api) -> String {
    let wanted = |each: &&Function| each.is_method() && !NOT_METHODS.contains(&each.name.as_str());
    let methods: String =
        api.functions.iter().filter(wanted).map(|each| method(api, each)).collect();
    format!(
        "\
import {{ Call, type Link }} from \"../call.js\";
import {{ counter, f32, i32, i64, u32, u64 }} from \"../layout.js\";
import * as layouts from \"./layouts.js\";
import type * as structs from \"./structs.js\";

/** The calls on a world that follow the header's conventions. One with no result gives its status. */
export class Methods {{
  readonly #link: Link;

  constructor(link: Link) {{
    this.#link = link;
  }}
{methods}}}
"
    )
}

/// The pieces of a method, which each of the function's parameters adds to.
#[derive(Default)]
struct Method {
    parameters: Vec<String>,
    statements: Vec<String>,
    arguments: Vec<String>,
    /// The name and the type of each.
    outputs: Vec<(String, String)>,
    /// For a list or a text: how the expression that fetches it opens, and its type.
    fetch: Option<(String, String)>,
    /// The expression for the count or the stride that is to come.
    measure: String,
}

impl Method {
    fn add(&mut self, api: &Api, parameter: &Parameter, role: Role) {
        let name = parameter.name.to_lower_camel_case();
        let pointee = parameter.ty.pointee();
        let ty = typescript(pointee, "structs.");
        let layout = || layout(pointee, "layouts.");
        let argument = match role {
            Role::World => return,
            Role::Value if *pointee == Type::U64 => {
                self.parameters.push(format!("{name}: number | bigint"));
                format!("counter({name}, \"{name}\")")
            }
            Role::Value => {
                self.parameters.push(format!("{name}: {ty}"));
                format!("{}.check({name}, \"{name}\")", layout())
            }
            Role::Input => {
                self.parameters.push(format!("{name}: Partial<{ty}>"));
                self.statements.push(initializer(api, pointee));
                format!("call.input({}, {name}, \"{name}\", initialize)", layout())
            }
            Role::Elements => {
                let is_struct = matches!(pointee, Type::Struct(_));
                let element = if is_struct { format!("Partial<{ty}>") } else { ty };
                self.parameters.push(format!("{name}: readonly {element}[]"));
                self.measure = format!("{name}.length");
                format!("call.elements({}, {name}, \"{name}\")", layout())
            }
            Role::Count | Role::Stride => self.measure.clone(),
            Role::Output => {
                let sized = matches!(pointee, Type::Struct(of) if api.find_struct(of).is_sized());
                let place = if sized { "sized" } else { "output" };
                self.statements.push(format!("const {name} = call.{place}({});", layout()));
                self.outputs.push((name.clone(), ty));
                format!("{name}.at")
            }
            Role::List => {
                self.fetch = Some((format!("call.list({}, ", layout()), format!("{ty}[]")));
                self.measure = format!("{}.size", layout());
                "at".to_owned()
            }
            Role::Text => {
                self.fetch = Some(("call.text(".to_owned(), "string".to_owned()));
                "at".to_owned()
            }
            Role::Capacity => "capacity".to_owned(),
            Role::Total => "total".to_owned(),
            Role::Raw => unreachable!("a method has no raw pointer"),
        };
        self.arguments.push(argument);
    }

    /// Adds the call and the `return`, and gives the result's type.
    fn finish(&mut self, function: &str) -> String {
        self.arguments.insert(0, format!("\"{function}\""));
        let run = format!("call.run({})", self.arguments.join(", "));
        let (value, ty) = match (self.fetch.take(), &self.outputs[..]) {
            (Some((opening, ty)), _) => (format!("{opening}(at, capacity, total) => {run})"), ty),
            (None, []) => (run.clone(), "number".to_owned()),
            (None, [(name, ty)]) => (format!("{name}.read()"), ty.clone()),
            (None, outputs) => {
                let values: Vec<_> =
                    outputs.iter().map(|(name, _)| format!("{name}: {name}.read()")).collect();
                let types: Vec<_> =
                    outputs.iter().map(|(name, ty)| format!("{name}: {ty}")).collect();
                (format!("{{ {} }}", values.join(", ")), format!("{{ {} }}", types.join("; ")))
            }
        };
        if !self.outputs.is_empty() {
            self.statements.push(format!("{run};"));
        }
        self.statements.push(format!("return {value};"));
        ty
    }
}

/// A statement that defines `initialize`. An `_init` function that takes a preset is given the first.
fn initializer(api: &Api, ty: &Type) -> String {
    let Type::Struct(name) = ty else { panic!("{ty:?} is not a struct") };
    let function = api.initializer(api.find_struct(name)).expect("an input has an _init function");
    let preset = ", 0".repeat(function.signature.parameters.len() - 2);
    format!(
        "const initialize = (at: number) => call.runtime.enter(\"{}\", at, {}.size{preset});",
        function.name,
        layout(ty, "layouts.")
    )
}

fn method(api: &Api, function: &Function) -> String {
    let mut method = Method::default();
    for (parameter, role) in function.roles() {
        method.add(api, parameter, role);
    }
    let result = method.finish(&function.name);
    let name = short(&function.name).trim_start_matches("world_").to_lower_camel_case();
    let statements: String =
        method.statements.iter().map(|line| format!("      {line}\n")).collect();
    format!(
        "\n{}  {name}({}): {result} {{\n    return new Call(this.#link).during((call) => {{\n\
         {statements}    }});\n  }}\n",
        comment(&function.comment, "  "),
        method.parameters.join(", ")
    )
}
