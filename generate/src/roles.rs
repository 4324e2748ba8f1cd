//! What each parameter is for, by the header's conventions, so that an emitter can write a method.

use crate::api::{Function, Parameter, Type};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The world that the call is about.
    World,
    /// A number or a handle that the caller gives.
    Value,
    /// A struct that the call reads.
    Input,
    /// An array that the call reads.
    Elements,
    /// How many `Elements` there are.
    Count,
    /// A number, a handle or a struct that the call writes. A struct's `size` must be set first.
    Output,
    /// An array that the call fills, as far as its `Capacity` allows.
    List,
    /// As a `List`, for text with a final 0.
    Text,
    /// The size of one element of the `List`.
    Stride,
    /// How many elements the `List` or the `Text` has room for.
    Capacity,
    /// Where the call writes how many elements there are, which may be more than the `Capacity`.
    Total,
    /// A pointer that follows no convention. Its function is wrapped by hand.
    Raw,
}

/// The functions that a layer wraps by hand, since they concern memory that the world points to, or
/// follow no convention. The `_init` functions are not listed, and are not methods either.
const BY_HAND: &[&str] = &[
    "clinch_bodies_moved",
    "clinch_entity_add",
    "clinch_entity_remove",
    "clinch_entity_set_user",
    "clinch_explain",
    "clinch_explanation_text",
    "clinch_snapshot_restore",
    "clinch_snapshot_save",
    "clinch_world_clear",
    "clinch_world_destroy",
    "clinch_world_message",
    "clinch_world_set_hooks",
];

impl Function {
    /// Whether it is a call on a world that can be wrapped from its roles alone.
    pub fn is_method(&self) -> bool {
        let roles = self.roles();
        let on_world = matches!(roles.first(), Some((_, Role::World)));
        let is_method = on_world && !BY_HAND.contains(&self.name.as_str());
        let has = |wanted| roles.iter().any(|(_, role)| *role == wanted);
        let plain = !has(Role::Raw) && has(Role::Capacity) == has(Role::Total);
        assert!(!is_method || plain, "wrap {} by hand in each layer, and list it", self.name);
        is_method
    }

    pub fn roles(&self) -> Vec<(&Parameter, Role)> {
        let parameters = &self.signature.parameters;
        let mut roles = Vec::new();
        let mut previous = Role::Value;
        for (place, parameter) in parameters.iter().enumerate() {
            let next = parameters.get(place + 1).filter(|next| next.ty == Type::U32);
            previous = role(parameter, previous, next.map_or("", |next| &next.name));
            roles.push((parameter, previous));
        }
        roles
    }
}

/// `next` is the name of the next parameter, if that is a `uint32_t`.
fn role(parameter: &Parameter, previous: Role, next: &str) -> Role {
    let Type::Pointer { to, constant } = &parameter.ty else {
        return match (&parameter.ty, previous, parameter.name.as_str()) {
            (Type::Callback(_), ..) => Role::Raw,
            (_, Role::Elements, _) => Role::Count,
            (_, Role::List, "stride") => Role::Stride,
            (_, Role::List | Role::Stride | Role::Text, _) => Role::Capacity,
            _ => Role::Value,
        };
    };
    match (&**to, constant, next) {
        (Type::World, ..) => Role::World,
        (Type::Void | Type::Pointer { .. }, ..) => Role::Raw,
        (Type::Char, false, "capacity") => Role::Text,
        (Type::Char, ..) => Role::Raw,
        (_, true, "count") => Role::Elements,
        (Type::Struct(_), true, _) => Role::Input,
        (_, true, _) => Role::Raw,
        (_, false, "stride" | "capacity") => Role::List,
        _ if previous == Role::Capacity => Role::Total,
        _ => Role::Output,
    }
}
