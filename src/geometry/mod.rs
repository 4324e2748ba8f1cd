//! Shapes, and a tree for finding them. X runs right, Y up, and Z toward the camera.

pub mod aabb;
pub mod axis;
pub mod bisect;
pub mod bounded;
pub mod footprint;
pub mod rect;
pub mod rect_tree;
