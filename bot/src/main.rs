//! pawnpost: a chess referee that lives in a mailbox.

fn main() -> std::process::ExitCode {
    pawnpost::main()
}
