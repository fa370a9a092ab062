//! pawnpost: a chess referee that lives in a mailbox. `docs/architecture.md` shows how the parts fit.

mod address;
mod cli;
mod command;
mod config;
mod daemon;
#[cfg(test)]
mod fuzzing;
mod gate;
mod mail;
mod named;
mod picture;
mod pipeline;
mod referee;
mod render;
mod secret;
mod store;
mod transport;

fn main() -> std::process::ExitCode {
    cli::main()
}
