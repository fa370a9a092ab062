//! Fuzzes the text extractor and the command and move parsers. `docs/architecture.md` says how to run it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pawnpost::exercise(bytes));
