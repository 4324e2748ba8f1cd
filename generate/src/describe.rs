//! Makes the typed description from what cbindgen parsed, in the order of the source.

use crate::api::{Api, Constant, Function, Member, Parameter, Signature, Struct, Type};
use crate::items::{Item, Kind};
use cbindgen::Bindings;
use cbindgen::ir::{self, ConstExpr, ItemContainer};
use std::collections::HashMap;

pub fn describe(parsed: &Bindings, items: &[Item]) -> Api {
    let mut api = Api { constants: Vec::new(), structs: Vec::new(), functions: Vec::new() };
    for item in items {
        let name = item.name.clone();
        let comment = item.comment.iter().map(|line| line[2..].trim().to_owned()).collect();
        match &item.kind {
            Kind::Constant { rust_type, literal, .. } => {
                let ty = match rust_type.as_str() {
                    "i32" => Type::I32,
                    "u32" => Type::U32,
                    "u64" => Type::U64,
                    other => panic!("no form for a constant of type {other}"),
                };
                api.constants.push(Constant { name, comment, ty, literal: literal.clone() });
            }
            Kind::Struct(_) => {
                api.structs.push(Struct { members: members(parsed, &name), name, comment });
            }
            Kind::Function(_) => {
                let found = parsed.functions.iter().find(|function| function.path.name() == name);
                let function = found.expect("cbindgen wrote this function");
                let parameters = function.args.iter().map(|each| (&each.name, &each.ty));
                let signature = signature(parsed, &function.ret, parameters);
                api.functions.push(Function { name, comment, signature });
            }
            Kind::Alias(_) | Kind::Callback(_) => {}
        }
    }
    let depths: HashMap<_, _> =
        api.structs.iter().map(|record| (record.name.clone(), depth(&api, record))).collect();
    api.structs.sort_by_key(|record| depths[&record.name]);
    api
}

/// The length of the longest chain of structs that this one contains or points to.
fn depth(api: &Api, record: &Struct) -> usize {
    let inner = record.members.iter().filter_map(|member| match member.ty.pointee() {
        Type::Struct(name) => Some(1 + depth(api, api.find_struct(name))),
        _ => None,
    });
    inner.max().unwrap_or(0)
}

/// A struct's members, followed by those that its `_v2` adds.
fn members(parsed: &Bindings, name: &str) -> Vec<Member> {
    let fields_of = |name: String| {
        parsed.items.iter().flat_map(move |item| match item {
            ItemContainer::Struct(record) if record.export_name == name => &record.fields[..],
            _ => &[],
        })
    };
    let fields = fields_of(name.to_owned()).chain(fields_of(format!("{name}_v2")).skip(1));
    let member = |field: &ir::Field| Member {
        name: field.name.clone(),
        comment: field.documentation.doc_comment.iter().map(|line| line.trim().into()).collect(),
        ty: convert(parsed, &field.ty),
    };
    fields.map(member).collect()
}

fn signature<'a>(
    parsed: &Bindings,
    result: &ir::Type,
    parameters: impl Iterator<Item = (&'a Option<String>, &'a ir::Type)>,
) -> Signature {
    let parameters = parameters.map(|(name, ty)| Parameter {
        name: name.clone().expect("every parameter has a name"),
        ty: convert(parsed, ty),
    });
    Signature { result: convert(parsed, result), parameters: parameters.collect() }
}

fn convert(parsed: &Bindings, ty: &ir::Type) -> Type {
    match ty {
        ir::Type::Primitive(primitive) => match primitive.to_repr_c(&parsed.config) {
            "void" => Type::Void,
            "char" => Type::Char,
            "uint16_t" => Type::U16,
            "int32_t" => Type::I32,
            "uint32_t" => Type::U32,
            "int64_t" => Type::I64,
            "uint64_t" => Type::U64,
            "float" => Type::F32,
            other => panic!("the bindings have no form for {other}"),
        },
        ir::Type::Path(path) => named(parsed, path.export_name()),
        ir::Type::Ptr { ty, is_const, .. } => {
            Type::Pointer { to: Box::new(convert(parsed, ty)), constant: *is_const }
        }
        ir::Type::Array(element, length) => {
            let ConstExpr::Value(length) = length else { panic!("{length:?} must be a literal") };
            Type::Array(Box::new(convert(parsed, element)), length.parse().expect("a length"))
        }
        ir::Type::FuncPtr { ret, args, .. } => {
            let parameters = args.iter().map(|(name, ty)| (name, ty));
            Type::Callback(Box::new(signature(parsed, ret, parameters)))
        }
    }
}

fn named(parsed: &Bindings, name: &str) -> Type {
    let aliased = parsed.items.iter().find_map(|item| match item {
        ItemContainer::Typedef(alias) if alias.export_name == name => Some(&alias.aliased),
        _ => None,
    });
    match (name, aliased.map(|ty| convert(parsed, ty))) {
        ("clinch_world", _) => Type::World,
        ("clinch_status", _) => Type::Status,
        (_, Some(Type::U64)) => Type::Handle(name.to_owned()),
        (_, Some(other)) => other,
        (_, None) => Type::Struct(name.to_owned()),
    }
}
