//! Opens the game, or runs a subcommand.

use std::process::ExitCode;

/// For `updraft bench`, which shows that a tick allocates nothing.
#[global_allocator]
static ALLOCATOR: updraft::cli::CountingAllocator = updraft::cli::CountingAllocator;

fn main() -> ExitCode {
    #[cfg(feature = "window")]
    if updraft::window::is_wanted() {
        return updraft::window::run();
    }
    updraft::cli::run(std::env::args_os().skip(1))
}
