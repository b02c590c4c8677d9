//! On Windows, a program with a window starts with nowhere to print.

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

/// Prints to the console that the program was started from, if there is one. Output that goes to
/// a file or a pipe stays there.
pub fn borrow_console() {
    // SAFETY: the call takes no pointers, and fails harmlessly where there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
