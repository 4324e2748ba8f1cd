//! Memory for a WebAssembly host, which has no allocator of its own inside the module.

use std::alloc::{Layout, alloc_zeroed, dealloc};

/// What the widest member of a struct needs.
const ALIGNMENT: usize = align_of::<u64>();

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), ALIGNMENT).ok()
}

/// Gives `size` bytes of zeros, or null if memory has run out.
#[unsafe(no_mangle)]
extern "C" fn clinch_wasm_allocate(size: usize) -> *mut u8 {
    // SAFETY: the layout is not empty.
    layout(size).map_or(std::ptr::null_mut(), |layout| unsafe { alloc_zeroed(layout) })
}

/// # Safety
/// `block` came from `clinch_wasm_allocate` with this `size`, and is not used again.
#[unsafe(no_mangle)]
unsafe extern "C" fn clinch_wasm_free(block: *mut u8, size: usize) {
    if let Some(layout) = layout(size) {
        // SAFETY: the caller's promise.
        unsafe { dealloc(block, layout) };
    }
}
