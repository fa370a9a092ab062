//! Fuzzes the parsers of definitions and of Betza notation. It plays no game, and so tries far more texts than
//! `invention` does. `docs/architecture.md` says how to run it.

#![no_main]

use pawnpost_core::definition::{Definitions, moves_as};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    // This reads each line as the moves of a man.
    text.lines().for_each(|line| _ = moves_as(&[], line));
    for fault in Definitions::read(&text).faults() {
        assert!(fault.line > 0 && !fault.to_string().contains(char::is_control), "{fault:?}");
    }
});
