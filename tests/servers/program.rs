//! A program that runs beside a test, and ends with it.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::{fs, thread};

/// What the program has written is shown if the test fails.
pub struct Program {
    pub child: Child,
    log: PathBuf,
}

impl Program {
    pub fn start(command: &mut Command, log: &Path) -> Self {
        let file = fs::File::create(log).unwrap();
        let child = command.stdout(file.try_clone().unwrap()).stderr(file).spawn();
        let child = child.unwrap_or_else(|error| panic!("{command:?}: {error}; tests/run installs what is needed"));
        Self { child, log: log.to_owned() }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if thread::panicking() {
            eprintln!("{}", String::from_utf8_lossy(&fs::read(&self.log).unwrap_or_default()));
        }
    }
}
