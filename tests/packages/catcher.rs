//! Another Rust static library. Its one function is named by `NAME`, at compile time.

/// Returns 1 if a panic unwinds and is caught.
#[unsafe(export_name = env!("NAME"))]
pub extern "C" fn catch_a_panic() -> i32 {
    std::panic::set_hook(Box::new(|_| {}));
    std::panic::catch_unwind(|| panic!("on purpose")).is_err().into()
}
