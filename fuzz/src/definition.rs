//! Fuzzes the parsers of definitions and of Betza notation. `docs/architecture.md` says how to run it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pawnpost::exercise_definitions(bytes));
