//! Runs a subcommand.

fn main() -> std::process::ExitCode {
    updraft::cli::run(std::env::args_os().skip(1))
}
