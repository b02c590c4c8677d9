//! The two Unix signals that would otherwise end the program on the spot. SDL already turns
//! SIGINT and SIGTERM into a request to quit.

use std::sync::atomic::{AtomicBool, Ordering};

static HUNG_UP: AtomicBool = AtomicBool::new(false);

/// A write past `ulimit -f` then fails as one to a full disk does.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    // SAFETY: ignoring a signal runs no code of ours.
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

/// From now on, closing the terminal only sets [`has_hung_up`]. Under `nohup` it does nothing.
pub fn catch_hangup() {
    #[cfg(unix)]
    {
        extern "C" fn note(_: libc::c_int) {
            HUNG_UP.store(true, Ordering::Relaxed);
        }
        // SAFETY: the handler only stores to an atomic, which is safe at any moment.
        unsafe {
            if libc::signal(libc::SIGHUP, note as *const () as libc::sighandler_t) == libc::SIG_IGN
            {
                libc::signal(libc::SIGHUP, libc::SIG_IGN);
            }
        }
    }
}

pub fn has_hung_up() -> bool {
    HUNG_UP.load(Ordering::Relaxed)
}
