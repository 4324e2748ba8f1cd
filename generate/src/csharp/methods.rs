//! The methods of C#'s `World`.

use super::{local, summary, type_name};
use crate::api::{Api, Function, Type};
use crate::layers::{commas, having, methods};
use crate::roles::Role;
use heck::ToUpperCamelCase;

pub fn world(api: &Api) -> String {
    let mut text = String::from("public sealed unsafe partial class World\n{\n");
    for (name, function) in methods(api) {
        text += &method(&name.to_upper_camel_case(), function);
    }
    text + "}\n"
}

/// The parts of a method, gathered from its function's parameters.
#[derive(Default)]
struct Parts {
    parameters: Vec<String>,
    /// The declarations of outputs.
    locals: String,
    /// The `fixed` clauses.
    pins: String,
    arguments: Vec<String>,
    /// The type and the name of each output.
    results: Vec<(String, String)>,
}

fn parts(function: &Function) -> Parts {
    let mut parts = Parts { arguments: vec!["Pointer".to_owned()], ..Parts::default() };
    let (mut span, mut element) = (String::new(), String::new());
    for (parameter, role) in function.roles().into_iter().skip(1) {
        let (name, ty) = (local(parameter), type_name(parameter.ty.pointee()));
        let argument = match role {
            Role::Value if parameter.ty == Type::Handle("clinch_owner".into()) => {
                parts.parameters.push(format!("Owner {name}"));
                format!("{name}.Bits")
            }
            Role::Value => {
                parts.parameters.push(format!("{ty} {name}"));
                name
            }
            Role::Input => {
                parts.parameters.push(format!("in {ty} {name}"));
                parts.pins += &format!("fixed ({ty}* {name}Address = &{name})\n");
                format!("{name}Address")
            }
            Role::Elements | Role::List | Role::Text => {
                let kind = if role == Role::Elements { "ReadOnlySpan" } else { "Span" };
                parts.parameters.push(format!("{kind}<{ty}> {name}"));
                parts.pins += &format!("fixed ({ty}* {name}Address = {name})\n");
                (span, element) = (name, ty);
                format!("{span}Address")
            }
            Role::Count | Role::Capacity => format!("(uint){span}.Length"),
            Role::Stride => format!("(uint)sizeof({element})"),
            Role::Output | Role::Total => {
                let start = match parameter.ty.pointee() {
                    Type::Struct(_) => format!("new {ty} {{ Size = (uint)sizeof({ty}) }}"),
                    _ => "default".to_owned(),
                };
                parts.locals += &format!("{ty} {name} = {start};\n");
                parts.results.push(match role {
                    Role::Total => ("int".to_owned(), format!("(int){name}")),
                    _ => (ty, name.clone()),
                });
                format!("&{name}")
            }
            Role::World | Role::Raw => unreachable!("a method has one world and no raw pointer"),
        };
        parts.arguments.push(argument);
    }
    parts
}

fn method(name: &str, function: &Function) -> String {
    let Parts { parameters, locals, pins, arguments, results } = parts(function);
    let call = format!("Check(Native.{}({}));", function.name, commas(arguments));
    let (result, statements) = match &results[..] {
        [] => ("int".to_owned(), format!("return {call}")),
        [(ty, value)] => (ty.clone(), format!("{call}\nreturn {value};")),
        _ => {
            let member = |(ty, name): &(_, String)| format!("{ty} {}", name.to_upper_camel_case());
            let values = commas(results.iter().map(|(_, name)| name.clone()));
            (
                format!("({})", commas(results.iter().map(member))),
                format!("{call}\nreturn ({values});"),
            )
        }
    };
    let about = summary(&function.comment);
    let declared = commas(parameters.clone());
    let mut text = format!("\n{about}public {result} {name}({declared})\n{{\n{locals}");
    text += &format!("lock (SyncRoot)\n{{\n{}}}\n}}\n", pinned(&pins, &statements));

    // A list or a text, which is the last parameter, also gets a form that makes its own room.
    if let [list] = having(function, &[Role::List, Role::Text])[..] {
        let given = having(function, &[Role::Value]).into_iter().map(local);
        let fill = format!("room => {name}({})", commas(given.chain(["room".into()])));
        let (result, gather) = match list.ty.pointee() {
            Type::Char => ("string".to_owned(), "Lists.Text".to_owned()),
            ty => (format!("{}[]", type_name(ty)), format!("Lists.All<{}>", type_name(ty))),
        };
        let declared = parameters[..parameters.len() - 1].join(", ");
        text += &format!("\n{about}public {result} {name}({declared}) => {gather}({fill});\n");
    }
    text
}

fn pinned(pins: &str, statements: &str) -> String {
    if pins.is_empty() {
        format!("{statements}\n")
    } else {
        format!("{pins}{{\n{statements}\n}}\n")
    }
}
