//! Messages on standard error. Unlike `eprintln!`, these survive a terminal that has been closed.

use std::fmt::Display;
use std::io::{IsTerminal, Write};

use super::text::printable_lines;

pub fn print_warning(message: impl Display) {
    print("warning", message);
}

pub fn print_error(message: impl Display) {
    print("error", message);
}

fn print(label: &str, message: impl Display) {
    // Unit tests cause many on purpose, and their harness captures only `eprintln!`.
    if !cfg!(test) {
        _ = writeln!(std::io::stderr(), "{label}: {}", printable_lines(&message.to_string()));
    }
}

/// Whether nobody reads what is printed, as after a double click. A script that reads any of it
/// is not taken for that.
pub fn is_unattended() -> bool {
    let has_terminal = std::io::stdin().is_terminal()
        || std::io::stdout().is_terminal()
        || std::io::stderr().is_terminal();
    !has_terminal && !is_captured()
}

/// Desktops send standard error to nowhere, to the journal's socket or to a log of their own. Any
/// other file, or a pipe, has a reader.
#[cfg(unix)]
fn is_captured() -> bool {
    use std::os::unix::fs::FileTypeExt;
    let is_from_launcher =
        ["DESKTOP_STARTUP_ID", "XDG_ACTIVATION_TOKEN", "GIO_LAUNCHED_DESKTOP_FILE"]
            .iter()
            .any(|name| std::env::var_os(name).is_some());
    let kind = std::fs::metadata("/dev/stderr").map(|stream| stream.file_type());
    kind.is_ok_and(|kind| kind.is_fifo() || (kind.is_file() && !is_from_launcher))
}

/// A program with a window has no standard error unless its caller gave it one.
#[cfg(windows)]
fn is_captured() -> bool {
    use std::os::windows::io::AsRawHandle;
    !std::io::stderr().as_raw_handle().is_null()
}
