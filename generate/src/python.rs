//! Python's constants, structs, signatures and methods, for ctypes.

use crate::File;
use crate::api::{Api, Function, Signature, Struct, Type, short};
use crate::layers::{NOTICE, commas, having, init_parameters, is_internal, methods, prefixed};
use crate::roles::Role;
use heck::ToUpperCamelCase;

pub fn files(api: &Api) -> Vec<File> {
    let module = |about, text| format!("\"\"\"{about} {NOTICE}\"\"\"\n\n# fmt: off\n{text}");
    vec![
        ("bindings/python/clinch/_constants.py", module("Constants.", constants(api))),
        ("bindings/python/clinch/_structs.py", module("Structs.", structs(api))),
        ("bindings/python/clinch/_functions.py", module("Signatures.", functions(api))),
        ("bindings/python/clinch/_methods.py", module("Methods.", world(api))),
        (
            "bindings/python/clinch/_version.py",
            module("The version.", format!("__version__ = \"{}\"\n", api.version().join("."))),
        ),
    ]
}

fn constants(api: &Api) -> String {
    let mut text = String::from("from . import _numbers\n");
    for constant in &api.constants {
        let value = match constant.name.as_str() {
            "CLINCH_WORLD" => format!("_numbers.Entity({})", constant.literal),
            _ => constant.literal.clone(),
        };
        text += &format!("\n{} = {value}\n", short(&constant.name));
        text += &docstring("", &constant.comment);
    }
    text
}

fn structs(api: &Api) -> String {
    let public = api.structs.iter().filter(|record| !is_internal(record));
    let mut names: Vec<_> = public.map(|record| format!("\"{}\",", class(&record.name))).collect();
    names.sort();
    let mut text = String::from("import ctypes as c\n\nfrom . import _numbers as n\n");
    text += &format!("from ._struct import Struct\n\n__all__ = [\n{}]\n", prefixed("    ", &names));
    // The hooks name other structs.
    for internal in [false, true] {
        for record in api.structs.iter().filter(|record| is_internal(record) == internal) {
            text += &structure(api, record);
        }
    }
    text
}

fn structure(api: &Api, record: &Struct) -> String {
    let mut text = format!("\n\nclass {}(Struct):\n", class(&record.name));
    text += &docstring("    ", &record.comment);
    let mut fields = Vec::new();
    let mut annotations = String::new();
    for member in &record.members {
        let is_address = *member.ty.pointee() != member.ty && *member.ty.pointee() != Type::Void;
        let is_hidden = member.name == "reserved" || is_address && !is_internal(record);
        let name = format!("{}{}", if is_hidden { "_" } else { "" }, identifier(&member.name));
        fields.push(format!("(\"{name}\", {}),", ctype(&member.ty, "")));
        if !is_hidden && !is_internal(record) {
            annotations += &format!("    {name}: {}\n", annotation(&member.ty, ""));
            annotations += &docstring("    ", &member.comment);
        }
    }
    text += &format!(
        "\n    __slots__ = ()\n    _fields_ = (\n{}    )\n",
        prefixed("        ", &fields)
    );
    text += &annotations;
    if record.is_sized() {
        let extra = init_parameters(api, record).iter();
        let declared: String = extra.clone().map(|each| format!("{}: int, ", each.name)).collect();
        let given: String =
            extra.map(|each| format!(", {}", checked(&each.name, &each.ty))).collect();
        text += &format!("\n    def __init__(self, {declared}**members: object) -> None:\n");
        text += &match api.initializer(record) {
            Some(init) => {
                docstring("        ", &init.comment)
                    + &format!("        self._initialize(\"{}\"{given})\n", init.name)
            }
            None => "        self.size = c.sizeof(self)\n".to_owned(),
        };
        text += "        super().__init__(**members)\n";
    }
    text
}

fn functions(api: &Api) -> String {
    let mut text = String::from("import ctypes as c\nfrom typing import Any\n\n");
    text += "from . import _structs as s\n\n# The result, and then the parameters.\n";
    text += "SIGNATURES: dict[str, tuple[Any, ...]] = {\n";
    for function in &api.functions {
        text += &format!("    \"{}\": ({},),\n", function.name, ctypes(&function.signature, "s."));
    }
    text + "}\n"
}

fn world(api: &Api) -> String {
    let mut text = String::from("import ctypes as c\nfrom collections.abc import Sequence\n\n");
    text += "from . import _numbers as n\nfrom . import _structs as s\nfrom ._calls import Calls\n";
    text += "\n\nclass Methods(Calls):\n";
    text += "    \"\"\"The calls that follow the header's conventions.\"\"\"\n";
    text.extend(methods(api).map(|(name, function)| method(name, function)));
    text
}

fn method(name: &str, function: &Function) -> String {
    let mut parameters = vec!["self".to_owned()];
    let mut arguments = vec![format!("\"{}\"", function.name)];
    let mut lines = Vec::new();
    let mut results = Vec::new();
    for (parameter, role) in function.roles() {
        let (name, ty) = (identifier(&parameter.name), parameter.ty.pointee());
        match role {
            Role::Value | Role::Input => {
                parameters.push(format!("{name}: {}", annotation(ty, "s.")));
                arguments.push(checked(&name, ty));
            }
            Role::Elements => {
                parameters.push(format!("{name}: Sequence[{}]", annotation(ty, "s.")));
                let elements = match ty {
                    Type::Struct(_) => name.clone(),
                    _ => format!("[{} for each in {name}]", checked("each", ty)),
                };
                let array = format!("({} * len({name}))(*{elements})", ctype(ty, "s."));
                arguments.extend([array, format!("len({name})")]);
            }
            Role::Output => {
                lines.push(format!("{name} = {}()", ctype(ty, "s.")));
                let value = match ty {
                    Type::Struct(_) => name.clone(),
                    Type::Handle(_) => format!("{}({name}.value)", annotation(ty, "")),
                    _ => format!("{name}.value"),
                };
                results.push((value, annotation(ty, "s.")));
                arguments.push(name);
            }
            _ => {}
        }
    }
    let arguments = commas(arguments);
    let result = if let [list] = having(function, &[Role::List])[..] {
        let element = list.ty.pointee();
        lines.push(format!("return self._list({}, {arguments})", ctype(element, "s.")));
        format!("list[{}]", annotation(element, "s."))
    } else if !having(function, &[Role::Text]).is_empty() {
        lines.push(format!("return self._text({arguments})"));
        "str".to_owned()
    } else if results.is_empty() {
        lines.push(format!("return self._call({arguments})"));
        "int".to_owned()
    } else {
        let (values, types): (Vec<_>, Vec<_>) = results.into_iter().unzip();
        lines.extend([format!("self._call({arguments})"), format!("return {}", commas(values))]);
        if types.len() == 1 { commas(types) } else { format!("tuple[{}]", commas(types)) }
    };
    format!("\n    def {name}({}) -> {result}:\n", commas(parameters))
        + &docstring("        ", &function.comment)
        + &prefixed("        ", &lines)
}

/// ctypes would wrap an integer that is out of range.
fn checked(value: &str, ty: &Type) -> String {
    match ty {
        Type::I32 => format!("n.int32({value})"),
        Type::U32 => format!("n.uint32({value})"),
        Type::I64 => format!("n.int64({value})"),
        Type::U64 | Type::Handle(_) => format!("n.uint64({value})"),
        _ => value.to_owned(),
    }
}

/// `module` goes before the name of a struct.
fn ctype(ty: &Type, module: &str) -> String {
    match ty {
        Type::Void => "None".into(),
        Type::Char => "c.c_char".into(),
        Type::U16 => "c.c_uint16".into(),
        Type::I32 | Type::Status => "c.c_int32".into(),
        Type::U32 => "c.c_uint32".into(),
        Type::I64 => "c.c_int64".into(),
        Type::U64 | Type::Handle(_) => "c.c_uint64".into(),
        Type::F32 => "c.c_float".into(),
        Type::World => unreachable!("a world is behind a pointer"),
        Type::Struct(name) => format!("{module}{}", class(name)),
        Type::Array(element, length) => format!("{} * {length}", ctype(element, module)),
        Type::Pointer { to, .. } => match **to {
            // As a plain integer, NULL reads as 0 and not as None.
            Type::Void | Type::World => "c.c_ssize_t".into(),
            Type::Char => "c.c_char_p".into(),
            _ => format!("c.POINTER({})", ctype(to, module)),
        },
        Type::Callback(signature) => format!("c.CFUNCTYPE({})", ctypes(signature, module)),
    }
}

fn ctypes(signature: &Signature, module: &str) -> String {
    let parameters = signature.parameters.iter().map(|parameter| &parameter.ty);
    commas([&signature.result].into_iter().chain(parameters).map(|ty| ctype(ty, module)))
}

fn annotation(ty: &Type, module: &str) -> String {
    match ty {
        Type::F32 => "float".into(),
        Type::Handle(name) => format!("n.{}", class(name)),
        Type::Struct(_) => ctype(ty, module),
        Type::Array(element, _) => match &**element {
            Type::Array(inner, _) => format!("\"c.Array[c.Array[{}]]\"", ctype(inner, module)),
            _ => format!("\"c.Array[{}]\"", ctype(element, module)),
        },
        _ => "int".into(),
    }
}

fn class(name: &str) -> String {
    short(name).to_upper_camel_case()
}

fn identifier(name: &str) -> String {
    if name == "from" { "from_".into() } else { name.into() }
}

fn docstring(indent: &str, comment: &[String]) -> String {
    match comment {
        [line] if !line.ends_with('"') => format!("{indent}\"\"\"{line}\"\"\"\n"),
        _ => format!("{indent}\"\"\"{}{indent}\"\"\"\n", prefixed(indent, comment).trim_start()),
    }
}
