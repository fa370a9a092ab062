//! A move made from a real mail client, which reads our mail from Dovecot and sends its reply through Postfix.

mod neomutt;
mod roundcube;

use std::fs;

use crate::support::rig::Rig;
use crate::support::{Draft, Outcome, eventually};

#[test]
fn a_move_from_neomutt_is_played() {
    move_is_played(|rig| neomutt::reply(rig, "e4"));
}

#[test]
fn a_move_from_roundcube_is_played() {
    move_is_played(|rig| roundcube::reply(rig, "e4"));
}

/// `reply` finds one mail in the inbox of player@example.test, which asks for White's first move, and answers `e4`.
fn move_is_played(reply: impl FnOnce(&Rig)) {
    let rig = Rig::start();
    let home = rig.home("tls", "[trust]\nauthserv_id = 'mx.example.test'");
    let referee = || Outcome::of(home.path(), &["run", "--once"]).ok();
    rig.post(&Draft::trusted("a", "challenge player@example.test chess black"));
    referee();
    rig.expect("a", "waiting");
    rig.post(&Draft::reply(&rig.expect("player", "invitation"), "accept"));
    referee();
    rig.expect("a", "waiting");
    eventually("the mail that asks for a move", || rig.files("player").pop());
    rig.take("referee");

    reply(&rig);
    let sent = fs::read_to_string(eventually("the client's reply", || rig.files("referee").pop())).unwrap();
    assert!(sent.contains("\n> Your move."), "the reply does not quote our mail:\n{sent}");
    referee();
    rig.expect("a", "your-move").says("played e4");
}
