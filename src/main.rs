//! Opens the game, or runs a subcommand.

use std::process::ExitCode;

/// For `updraft bench`, which shows that a tick allocates nothing.
#[global_allocator]
static ALLOCATOR: updraft::CountingAllocator = updraft::CountingAllocator;

fn main() -> ExitCode {
    #[cfg(feature = "window")]
    if updraft::wants_window() {
        return updraft::run_window();
    }
    updraft::run_subcommand(std::env::args_os().skip(1))
}
