//! What the allocator holds on to.

/// Hands freed memory back to the system. The GNU C library would keep that of every level, in
/// pieces that the next cannot use.
pub fn release_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it touches no memory that is in use.
    unsafe {
        libc::malloc_trim(0)
    };
}
