//! How the site's cost grows with the archive.

use std::time::Duration;

use fastrand::Rng;
use pawnpost_core::Game;

use crate::support::site::{SITE, files_in};
use crate::support::{Club, Draft, Mail};
use crate::{median, players, timed};

const MOVES: usize = 61;
const PLAYERS: usize = 200;

/// A club with many public games, one of which is being played.
struct Archive {
    club: Club,
    call: Mail,
}

impl Archive {
    /// The stored games have 40 moves a side, and a tenth of them are live.
    fn new(games: usize, script: &Game) -> Self {
        let mut club = Club::today(SITE);
        let first = players::begin(&mut club, 1).remove(0);
        let call = club.send(Draft::reply(&first, "share")).to(&first.to);
        let moves = script.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let numbers =
            |count| format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})");
        let end = "json_object('score', '1-0', 'reason', 'resignation', 'at', '2020-01-01T00:00:00Z')";
        let sql = format!(
            "{} INSERT INTO players SELECT 1000 + i, 'p' || i || '@example.test', '{{}}' FROM n;
             {} INSERT INTO games SELECT 1 + i, 1001 + i % {PLAYERS}, 1001 + (i + 1) % {PLAYERS}, 80, iif(i % 10, 1, NULL), NULL, 0,
             json_set(record, '$.moves', '{moves}', '$.end', json(iif(i % 10, {end}, 'null'))) FROM n, games WHERE id = 1",
            numbers(PLAYERS),
            numbers(games - 1)
        );
        club.database().execute_batch(&sql).unwrap();
        std::fs::remove_dir_all(club.path("public")).unwrap();

        let [afresh, again] = [(); 2].map(|()| timed(|| drop(club.cli(&["site"]).ok())).as_secs_f64());
        let files = files_in(&club.path("public"));
        assert_eq!(files.iter().filter(|path| path.ends_with("game.pgn")).count(), games);
        let bytes: u64 = files.iter().map(|path| club.path("public").join(path).metadata().unwrap().len()).sum();
        println!(
            "the site of {games} games: {afresh:.1} s, {} MB; {again:.1} s with nothing to change",
            bytes / 1_000_000
        );
        Self { club, call }
    }

    /// The time for a whole `run --once` that plays one move and writes its pages.
    fn play(&mut self, script: &Game, ply: usize) -> Duration {
        self.club.deliver(&players::answer(&self.call, script, ply));
        let time = timed(|| drop(self.club.attempt().ok()));
        self.call = players::calls(self.club.collect()).remove(0);
        time
    }
}

pub fn archive() {
    let script = players::random_game(80, &mut Rng::with_seed(2));
    let mut archives = [1000, 10_000].map(|games| Archive::new(games, &script));
    let mut times = [Vec::new(), Vec::new()];
    for ply in 0..MOVES {
        archives.iter_mut().zip(&mut times).for_each(|(archive, times)| times.push(archive.play(&script, ply)));
    }
    let [few, many] = times.map(|times| 1000.0 * median(times));
    println!(
        "a move with 10,000 public games: {many:.1} ms, with 1,000 {few:.1} ms: {:.2} times (target 1.2)",
        many / few
    );
}
