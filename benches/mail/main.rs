//! Measures the daemon beside its baselines. Arguments choose among the parts; without any, all run.

mod echo;
mod large;
mod players;
mod servers;
mod site;
mod storage;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

fn main() {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(&str, fn()); 10] = [
        ("backlog", servers::backlog),
        ("latency", servers::latency),
        ("stored", storage::many_games),
        ("long", storage::long_game),
        ("digest", large::digest),
        ("tournament", large::tournament),
        ("junk", large::junk),
        ("growth", storage::growth),
        ("site", site::archive),
        ("idle", servers::idle),
    ];
    for (_, part) in
        parts.into_iter().filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|wanted| wanted == name))
    {
        part();
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// In seconds.
fn median(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64()
}

fn resident_megabytes(daemon: &support::Daemon) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", daemon.child.id())).unwrap();
    let kilobytes: f64 = status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    kilobytes / 1024.0
}
