//! Box definitions: what is declared, who has which set, and what is shared or inherited.

pub mod animation;
pub mod declare;
pub mod dump;
pub mod lookup;
pub mod point;
pub mod policy;
pub mod saved;
pub mod sealed;
pub mod store;
pub mod table;
pub mod timeline;
pub mod version;
