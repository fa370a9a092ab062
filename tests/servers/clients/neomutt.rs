//! Works neomutt in a terminal of its own.

use std::process::{Command, Stdio};

use crate::program::Program;
use crate::support::eventually;
use crate::support::rig::Rig;

/// Replies to the player's only mail, with `line` on a line of its own above the quote.
pub fn reply(rig: &Rig, line: &str) {
    rig.write_config("neomuttrc", include_str!("../config/neomuttrc"));
    // `script` provides the terminal. The keys are pushed at the start, and `sed` stands in for the player's editor.
    let neomutt = "neomutt -F neomuttrc -e 'push <reply><send-message><quit>'";
    let mut command = Command::new("script");
    command.args(["--quiet", "--return", "--command", neomutt, "/dev/null"]);
    command.current_dir(rig.path("")).env("HOME", rig.path("")).env("TERM", "xterm").env("LC_ALL", "C.UTF-8");
    command.env("VISUAL", format!("sed -i '1i {line}'"));
    // The input stays open, because `script` would pass its end on as a key press.
    let mut terminal = Program::start(command.stdin(Stdio::piped()), &rig.path("neomutt.log"));
    let status = eventually("neomutt to quit", || terminal.child.try_wait().unwrap());
    assert!(status.success(), "neomutt failed; tests/run installs it");
}
