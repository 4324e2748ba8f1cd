//! C#'s `Hooks`, and the static callbacks behind them, which are the only kind that IL2CPP allows.

use super::{local, parameters, summary, type_name};
use crate::api::{Api, Member, Parameter, Signature, Type};
use crate::layers::commas;
use heck::ToUpperCamelCase;

struct Hook<'a> {
    member: &'a Member,
    signature: &'a Signature,
    name: String,
}

pub fn hooks(api: &Api) -> String {
    let record = api.find_struct("clinch_hooks");
    let hooks = record.members.iter().filter_map(|member| match &member.ty {
        Type::Callback(signature) => {
            let name = member.name.replace("bodies", "body").to_upper_camel_case();
            Some(Hook { member, signature, name })
        }
        _ => None,
    });
    let hooks: Vec<_> = hooks.collect();
    let each = |write: fn(&_) -> String| hooks.iter().map(write).collect::<String>();
    format!(
        "{}\n{}public sealed class Hooks\n{{\n{}\n\
         internal Hooks Copy() => (Hooks)MemberwiseClone();\n}}\n\n\
         internal static unsafe class Callbacks\n{{\n\
         internal static NativeHooks For(Hooks hooks, IntPtr context)\n{{\n\
         NativeHooks native = NativeHooks.Create();\nnative.Context = context;\n{}\
         return native;\n}}\n{}}}\n",
        each(Hook::delegate),
        summary(&record.comment),
        each(Hook::property),
        each(Hook::installation),
        each(Hook::callback),
    )
}

impl Hook<'_> {
    /// Whether C gives it arrays, for whose elements the delegate is called in turn.
    fn is_batched(&self) -> bool {
        self.signature.parameters.iter().any(|parameter| parameter.name == "stride")
    }

    fn given(&self) -> impl Iterator<Item = &Parameter> {
        let parameters = self.signature.parameters.iter();
        parameters.filter(|each| !["context", "stride", "count"].contains(&each.name.as_str()))
    }

    fn about(&self) -> String {
        let line = |text: &str| summary(&[text.to_owned()]);
        match self.name.as_str() {
            "ReadBody" => line("Data hook. Fills in the body of a user. It comes with WriteBody."),
            "WriteBody" => line("Data hook. Applies a change."),
            _ => summary(&self.member.comment),
        }
    }

    fn delegate(&self) -> String {
        let given = self.given().map(|parameter| {
            let (mode, ty) = passing(&parameter.ty);
            let name = local(parameter).replace("ies", "y");
            let name = if self.is_batched() { name.trim_end_matches('s') } else { &name };
            format!("{mode}{} {name}", type_name(ty))
        });
        let result = type_name(&self.signature.result);
        format!(
            "\n{}public delegate {result} {}Hook({});\n",
            self.about(),
            self.name,
            commas(given)
        )
    }

    fn property(&self) -> String {
        format!("\n{}public {1}Hook? {1} {{ get; set; }}\n", self.about(), self.name)
    }

    fn installation(&self) -> String {
        format!(
            "native.{0} = hooks.{1} is null ? IntPtr.Zero : \
             Marshal.GetFunctionPointerForDelegate(Kept{1});\n",
            self.member.name.to_upper_camel_case(),
            self.name,
        )
    }

    fn callback(&self) -> String {
        // A later library's struct is larger, and a copy must not claim its size.
        let mut resizing = String::new();
        let arguments = commas(self.given().map(|parameter| {
            let (name, (mode, ty)) = (local(parameter), passing(&parameter.ty));
            let ty_name = type_name(ty);
            let place = match (mode, self.is_batched()) {
                ("", false) => name,
                ("", true) => format!("{name}[i]"),
                (_, false) => format!("(*{name})"),
                (_, true) => format!("(*({ty_name}*)((byte*){name} + i * stride))"),
            };
            if mode == "ref " && matches!(ty, Type::Struct(_)) {
                resizing += &format!("{place}.Size = (uint)sizeof({ty_name});\n");
            }
            format!("{mode}{place}")
        }));
        // A hook that has failed moves nobody, and ends no bind.
        let (give, fallback) = match self.signature.result {
            Type::Void => ("", ""),
            Type::F32 => ("return ", "return 0;\n"),
            _ => ("return ", "return int.MaxValue;\n"),
        };
        let (name, result) = (&self.name, type_name(&self.signature.result));
        let declared = parameters(&self.signature.parameters);
        let live = format!("world.LiveHooks?.{name} is {{ }} hook");
        let head = match self.is_batched() {
            true => format!("for (long i = 0; i < count && {live}; i++)"),
            false => format!("if ({live})"),
        };
        format!(
            "\n[UnmanagedFunctionPointer(CallingConvention.Cdecl)]\n\
             private delegate {result} {name}Callback({declared});\n\n\
             private static readonly {name}Callback Kept{name} = {name};\n\n\
             [MonoPInvokeCallback(typeof({name}Callback))]\n\
             private static {result} {name}({declared})\n{{\n\
             World world = World.Of(context);\ntry\n{{\n\
             {head}\n{{\n{resizing}{give}hook({arguments});\n}}\n}}\n\
             catch (Exception failure)\n{{\nworld.Defer(failure);\n}}\n{fallback}}}\n"
        )
    }
}

/// The modifier and the type with which a delegate takes a parameter of C's.
fn passing(ty: &Type) -> (&'static str, &Type) {
    match ty {
        Type::Pointer { to, constant } => match (&**to, constant) {
            (Type::Void, _) => ("", ty),
            (Type::Pointer { .. }, _) => ("", to),
            (_, true) => ("in ", to),
            (_, false) => ("ref ", to),
        },
        _ => ("", ty),
    }
}
