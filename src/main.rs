//! The `minidoom` program.

fn main() -> std::process::ExitCode {
    minidoom::run()
}
