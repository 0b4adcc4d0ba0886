//! Opens the game, or runs a subcommand.

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(feature = "window")]
    if updraft::window::is_wanted() {
        return updraft::window::run();
    }
    updraft::cli::run(std::env::args_os().skip(1))
}
