//! The C API as typed data, for the emitters. Names are C's, and comments are lines of plain text.

pub struct Api {
    pub constants: Vec<Constant>,
    /// A struct comes after those that it contains or points to.
    pub structs: Vec<Struct>,
    pub functions: Vec<Function>,
}

pub struct Constant {
    pub name: String,
    pub comment: Vec<String>,
    /// `I32`, `U32` or `U64`.
    pub ty: Type,
    /// In decimal, or in hex after `0x`.
    pub literal: String,
}

pub struct Struct {
    pub name: String,
    pub comment: Vec<String>,
    pub members: Vec<Member>,
}

pub struct Member {
    pub name: String,
    pub comment: Vec<String>,
    pub ty: Type,
}

pub struct Function {
    pub name: String,
    pub comment: Vec<String>,
    pub signature: Signature,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub result: Type,
    pub parameters: Vec<Parameter>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub ty: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Void,
    Char,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    /// `clinch_status`: an `I32`.
    Status,
    /// `clinch_entity`, `clinch_box_set` or `clinch_owner`: a `U64`.
    Handle(String),
    /// `clinch_world`, which is opaque.
    World,
    Struct(String),
    Array(Box<Type>, usize),
    Pointer {
        to: Box<Type>,
        constant: bool,
    },
    /// A pointer to a function, which may be null.
    Callback(Box<Signature>),
}

impl Api {
    /// The header's major, minor and patch numbers.
    pub fn version(&self) -> [&str; 3] {
        ["MAJOR", "MINOR", "PATCH"].map(|part| {
            let name = format!("CLINCH_VERSION_{part}");
            let found = self.constants.iter().find(|constant| constant.name == name);
            found.expect("the header has a version").literal.as_str()
        })
    }

    pub fn find_struct(&self, name: &str) -> &Struct {
        let found = self.structs.iter().find(|record| record.name == name);
        found.unwrap_or_else(|| panic!("there is no struct {name}"))
    }

    /// The `_init` function of a struct that has one.
    pub fn initializer(&self, record: &Struct) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == format!("{}_init", record.name))
    }
}

impl Struct {
    /// Whether it starts with `size`, which its maker must set.
    pub fn is_sized(&self) -> bool {
        self.members[0].name == "size"
    }
}

impl Type {
    /// What a pointer points to. Any other type is returned as it is.
    pub fn pointee(&self) -> &Type {
        match self {
            Type::Pointer { to, .. } => to,
            other => other,
        }
    }
}

/// A name without its `clinch_` or `CLINCH_`.
pub fn short(name: &str) -> &str {
    &name["clinch_".len()..]
}
