//! Fuzzes the games that definitions give: each is stored, drawn, played and searched. `docs/architecture.md` says how
//! to run it.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pawnpost::exercise_definitions(bytes));
