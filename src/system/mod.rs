//! What every command needs of the operating system: files, the terminal, signals and memory.

mod background;
#[cfg(all(windows, feature = "window"))]
mod console;
mod memory;
mod order;
mod pages;
mod read;
mod signals;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use background::{give_way, in_background, result_of};
pub use memory::release_freed_memory;
pub use order::natural_order;
pub use pages::Pages;
pub use read::{ReadError, decode_text, read_limited, starts_with};
pub use signals::{catch_stop, is_asked_to_stop};
pub use terminal::{is_unattended, print_error, print_warning};
pub use text::{cut, is_unsafe_to_show, printable, printable_lines};
pub use write::{FileKind, Output, remove_leftovers, write_with_folders};

/// Call it before anything is printed or written.
pub fn prepare() {
    #[cfg(all(windows, feature = "window"))]
    console::borrow_console();
    signals::survive_file_size_limit();
}
