//! Where C puts a struct's members, on a platform that aligns each number to its size.

use crate::api::{Api, Struct, Type};

#[derive(Clone, Copy)]
pub struct Extent {
    pub size: usize,
    pub alignment: usize,
}

impl Api {
    /// `pointer` is the size of a pointer, in bytes.
    pub fn extent(&self, ty: &Type, pointer: usize) -> Extent {
        let size = match ty {
            Type::Void | Type::World => panic!("{ty:?} has no size"),
            Type::Char => 1,
            Type::U16 => 2,
            Type::I32 | Type::U32 | Type::F32 | Type::Status => 4,
            Type::I64 | Type::U64 | Type::Handle(_) => 8,
            Type::Pointer { .. } | Type::Callback(_) => pointer,
            Type::Struct(name) => return self.layout(self.find_struct(name), pointer).1,
            Type::Array(element, length) => {
                let element = self.extent(element, pointer);
                return Extent { size: element.size * length, ..element };
            }
        };
        Extent { size, alignment: size }
    }

    /// The offset of each member, and the extent of the whole.
    pub fn layout(&self, record: &Struct, pointer: usize) -> (Vec<usize>, Extent) {
        let mut offsets = Vec::new();
        let mut whole = Extent { size: 0, alignment: 1 };
        for member in &record.members {
            let extent = self.extent(&member.ty, pointer);
            let offset = whole.size.next_multiple_of(extent.alignment);
            offsets.push(offset);
            whole.size = offset + extent.size;
            whole.alignment = whole.alignment.max(extent.alignment);
        }
        whole.size = whole.size.next_multiple_of(whole.alignment);
        (offsets, whole)
    }
}
