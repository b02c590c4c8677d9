//! Long work that must not hold up the frames.

use std::thread::{self, JoinHandle};

/// It gets a pool of its own: the usual one counts on the window's thread, which has frames to draw.
pub fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> JoinHandle<T> {
    thread::spawn(|| {
        rayon::ThreadPoolBuilder::new().build().expect("threads can be started").install(work)
    })
}

/// Waits for it. A panic in it goes on here.
pub fn result_of<T>(work: JoinHandle<T>) -> T {
    work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Lets the threads that draw go before this one. Only on Linux does `nice` apply to a single thread.
/// It keeps a third of a share, since the game sometimes waits for it.
pub fn give_way() {
    #[cfg(target_os = "linux")]
    // SAFETY: it touches no memory.
    unsafe {
        libc::nice(5)
    };
}
