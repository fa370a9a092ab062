//! What the public may see. No other file of the site reads a game or a player as they are stored.

use anyhow::{Context, Result};
use jiff::Timestamp;

use super::Site;
use crate::model::{Game, GameId, Pair, Player, PlayerId, PublicGame, Report, SEATS, Score};
use crate::referee::View;
use crate::referee::analysis::is_withheld;
use crate::store::{Card, Store};

/// How many of a player's last games a rating chart goes back.
const CHARTED_GAMES: u32 = 200;

fn is_erased(player: &Player) -> bool {
    !player.gets_mail() && player.id != Player::COMPUTER
}

/// The game with its players, if it has a page: it is public, play has begun, and neither of them has been erased.
fn find(store: &Store, id: GameId) -> Result<Option<(Game, [Player; 2])>> {
    let Some(game) = store.game(id)?.filter(|game| game.is_public() && game.has_begun()) else { return Ok(None) };
    let [challenger, invited] = game.players.0.map(|id| store.player(id)?.context("a game without its player"));
    Ok(Some((game, [challenger?, invited?])).filter(|(_, players)| !players.iter().any(is_erased)))
}

pub(super) fn game(store: &Store, id: GameId) -> Result<Option<PublicGame>> {
    find(store, id)?.map(|(game, players)| PublicGame::of(&game, Pair(players.each_ref()))).transpose()
}

pub(super) fn card(store: &Store, id: GameId) -> Result<Option<Card>> {
    let Some((game, _)) = find(store, id)? else { return Ok(None) };
    let white = game.play().context("the game has not begun")?.white;
    let moved_at = match game.clock {
        _ if game.has_ended() || game.plies() == 0 => 0,
        Some(clock) => clock.started.as_second(),
        // The computer is thinking, so the last move has just been made.
        None => i64::MAX,
    };
    Ok(Some(Card {
        players: [white, !white].map(|seat| game.players[seat]),
        has_chosen: [white, !white].map(|seat| game.contest.is_some() || game.shared_by[seat]),
        variant: game.terms.variant.name().to_owned(),
        contest: game.contest.clone(),
        result: game.end().map(|end| format!("{} {}", end.score.name(), end.reason)),
        ended_at: game.end().map(|end| end.at.as_second()),
        moved_at,
    }))
}

/// A public game's report, unless it could help one of its players in a live game. The ledger then notes which games
/// those are, so that the page is made again when they move on.
pub(super) fn report(site: &Site, id: GameId) -> Result<Option<Report>> {
    let Site { store, ledger, .. } = site;
    let Some((game, _)) = find(store, id)?.filter(|(game, _)| game.report().is_some()) else { return Ok(None) };
    let mut live = Vec::new();
    for player in game.players.0.into_iter().filter(|player| *player != Player::COMPUTER) {
        for other in store.unfinished_games(player)? {
            live.extend(store.game(other)?.filter(Game::has_begun));
        }
    }
    let mut is_shown = true;
    for other in live {
        if store.reports_like(&other)?.contains(&id) && is_withheld(&game, |_| Ok(vec![other.clone()]))? {
            ledger.withhold(id, other.id)?;
            is_shown = false;
        }
    }
    Ok(game.report().filter(|_| is_shown).cloned())
}

/// The public games whose reports may have to be withheld for this game as it now stands, be it public or private.
pub(super) fn reports_touched_by(site: &Site, id: GameId) -> Result<Vec<GameId>> {
    let Some(live) = site.store.game(id)?.filter(|game| game.has_begun() && !game.has_ended()) else {
        return Ok(Vec::new());
    };
    let is_its_player = |player: &PlayerId| *player != Player::COMPUTER && live.players.0.contains(player);
    let mut touched = Vec::new();
    for other in site.store.reports_like(&live)? {
        touched.extend(site.ledger.card(other)?.filter(|card| card.players.iter().any(is_its_player)).map(|_| other));
    }
    Ok(touched)
}

pub(super) fn contest_of(store: &Store, id: GameId) -> Result<Option<String>> {
    Ok(store.game(id)?.and_then(|game| game.contest))
}

pub(super) fn name(store: &Store, player: PlayerId) -> Result<String> {
    Ok(store.player(player)?.with_context(|| format!("player {player} is missing"))?.public_name())
}

/// A page is for one who has entered a contest or said `share` themselves, and not for their opponent.
pub(super) fn has_page(site: &Site, player: PlayerId) -> Result<bool> {
    let has_chosen = site.ledger.has_chosen(player)? || !site.store.contests_of(player)?.is_empty();
    Ok(has_chosen && site.store.player(player)?.is_some_and(|player| player.gets_mail()))
}

/// One player's side of a contest's game.
pub(super) struct Encounter {
    pub game: GameId,
    pub player: PlayerId,
    pub opponent: PlayerId,
    /// `won`, `drawn`, `lost`, `live`, or `none` for a game that was called off.
    pub outcome: &'static str,
}

/// Both sides of each of the contest's games, also of those that have no page.
pub(super) fn encounters(store: &Store, contest: &str) -> Result<Vec<Encounter>> {
    let mut found = Vec::new();
    for id in store.contest_games(contest)? {
        let game = store.game(id)?.context("a contest's game is missing")?;
        found.extend(SEATS.map(|seat| {
            let outcome = match (game.end().map(|end| end.score), game.winner()) {
                (None, _) => "live",
                (_, Some(winner)) if winner == seat => "won",
                (_, Some(_)) => "lost",
                (Some(Score::Draw), _) => "drawn",
                _ => "none",
            };
            Encounter { game: id, player: game.players[seat], opponent: game.players[!seat], outcome }
        }));
    }
    Ok(found)
}

/// What one rated game did to a player's rating.
pub(super) struct RatingStep {
    pub variant: String,
    pub change: f64,
    /// When the game ended. None for a private game, which is not to be charted.
    pub at: Option<Timestamp>,
}

/// Newest first.
pub(super) fn rating_steps(store: &Store, player: PlayerId) -> Result<Vec<RatingStep>> {
    let step = |game: Game| {
        let (end, seat) = game.end().zip(game.seat_of(player))?;
        let (change, at) = (end.rating_changes?[seat], game.is_public().then_some(end.at));
        Some(RatingStep { variant: game.terms.variant.name().to_owned(), change, at })
    };
    let games = store.last_ended_games(player, CHARTED_GAMES)?;
    games.into_iter().filter_map(|id| store.game(id).map(|game| game.and_then(step)).transpose()).collect()
}
