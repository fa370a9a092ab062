//! Fuzzes the text extractor and the command and move parsers. `docs/architecture.md` says how to run it.

#![no_main]
#![allow(dead_code, unused_imports, reason = "only the reading half of these modules is used here")]

#[path = "../../bot/src/address.rs"]
mod address;
#[path = "../../bot/src/command/mod.rs"]
mod command;
#[path = "../../bot/src/fuzzing.rs"]
mod fuzzing;
#[path = "../../bot/src/mail/mod.rs"]
mod mail;
#[path = "../../bot/src/named.rs"]
mod named;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzzing::exercise(bytes));
