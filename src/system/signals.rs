//! The Unix signals that would otherwise end the program on the spot.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_ASKED_TO_STOP: AtomicBool = AtomicBool::new(false);

/// A write past `ulimit -f` then fails as one to a full disk does.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    // SAFETY: ignoring a signal runs no code of ours.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

/// From now on, closing the terminal, Ctrl+C and `kill` only set [`is_asked_to_stop`]. A signal
/// that is ignored, as under `nohup`, stays so.
pub fn catch_stop() {
    #[cfg(unix)]
    for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGTERM] {
        extern "C" fn note(_: libc::c_int) {
            IS_ASKED_TO_STOP.store(true, Ordering::Relaxed);
        }
        // SAFETY: the handler only stores to an atomic, which is safe at any moment.
        unsafe {
            if libc::signal(signal, note as *const () as libc::sighandler_t) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

pub fn is_asked_to_stop() -> bool {
    IS_ASKED_TO_STOP.load(Ordering::Relaxed)
}
