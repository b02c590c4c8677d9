//! The console twin of `minidoom.exe`, shipped beside it as `minidoom.com`.
//!
//! A Windows shell does not wait for a program that has a window, so a subcommand's output and
//! status would be lost. It does wait for this one, and it prefers `.com` to `.exe`.

use std::env;
use std::io::{self, Write};
use std::process::{self, Command};

fn main() {
    let run = || {
        let name = format!("minidoom{}", env::consts::EXE_SUFFIX);
        Command::new(env::current_exe()?.with_file_name(name)).args(env::args_os().skip(1)).status()
    };
    match run() {
        Ok(status) => process::exit(status.code().unwrap_or(1)),
        Err(error) => {
            _ = writeln!(
                io::stderr(),
                "error: cannot start the minidoom beside this program: {error}"
            );
            process::exit(1);
        }
    }
}
