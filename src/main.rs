//! The `minidoom` program.

// Opens no console window of its own; `run` prints to the one it was started from.
#![cfg_attr(all(windows, feature = "window"), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    minidoom::run()
}
