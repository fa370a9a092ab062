//! pawnpost as its players and its operator meet it: the real binary, a real database, real mail servers.

mod bids;
mod browser;
mod citizen;
mod clocks;
mod computer;
mod config;
mod engine;
mod faults;
mod games;
mod keys;
mod network;
mod operating;
mod people;
mod play;
mod quoting;
mod reading;
mod servers;
mod support;
mod terminal;
mod upgrade;
