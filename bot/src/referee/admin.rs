//! What the operator can do to games and players. Errors here are for the operator, who reads them in a terminal.

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use pawnpost_core::bidding::Seat;

use super::record::SEATS;
use super::{Edit, GameId, News, PlayerId, Record, Score, World, account, clock, ending};
use crate::address::Address;

fn game(world: &World<'_>, id: GameId) -> Result<Record> {
    world
        .find_game(id)?
        .with_context(|| format!("there is no game {id}; `pawnpost admin games` lists the unfinished ones"))
}

fn player(world: &World<'_>, address: &Address) -> Result<PlayerId> {
    world.find_player(address)?.with_context(|| format!("there is no player {address}; check the spelling"))
}

pub fn end(world: &mut World<'_>, id: GameId, score: Score) -> Result<()> {
    let mut record = game(world, id)?;
    ensure!(record.end.is_none(), "game {id} has already ended; reopen it first to change its result");
    ensure!(
        record.has_begun() || score == Score::None,
        "game {id} has not begun, so it can only be called off: give no result"
    );
    ensure!(
        score != Score::Draw || !record.terms.variant.has_limit(),
        "Unirexal Chess has no draws; give 1-0, 0-1 or no result"
    );
    ending::finish(world, &mut record, score, if score == Score::None { "abandoned" } else { "adjudication" })?;
    world.save(record);
    Ok(())
}

/// Lets a finished game go on. Where it ended on the board, its last move is taken back.
pub fn reopen(world: &mut World<'_>, id: GameId) -> Result<()> {
    let mut record = game(world, id)?;
    let end = record.end.take().with_context(|| format!("game {id} has not ended"))?;
    ensure!(record.has_begun(), "game {id} never began; its players can send a new challenge");
    for seat in SEATS {
        let (id, variant) = (record.players[seat], record.terms.variant);
        ensure!(
            id == super::Player::COMPUTER || world.player(id)?.gets_mail(),
            "one of that game's players has been erased"
        );
        if let Some((changes, mut rating)) = end.rating_changes.zip(world.view.rating(variant, id)?) {
            rating.glicko.rating -= changes[seat];
            rating.games = rating.games.saturating_sub(1);
            world.edit(Edit::Rate(variant, id, rating));
        }
    }
    let mut board = record.replay()?;
    let took_back = board.outcome().is_some() && board.undo().is_some();
    record.set_moves(board.moves());
    record.state += 1;
    clock::restart(world, &mut record)?;
    world.tell_both(&record, Seat::Challenger, |_| News::Reopened { took_back });
    world.save(record);
    Ok(())
}

pub fn move_player(world: &mut World<'_>, old: &Address, new: &Address) -> Result<()> {
    let (player, target) = (player(world, old)?, world.player_at(new)?);
    ensure!(
        account::can_merge(world, player, target)?,
        "{new} is the same player's, an opponent's or the referee's; choose another"
    );
    account::merge(world, player, target)
}

/// Calls off the player's games and blanks them. Finished games stay, for the opponents. Returns the player's id.
pub fn erase(world: &mut World<'_>, address: &Address) -> Result<PlayerId> {
    let id = player(world, address)?;
    for game in world.view.unfinished_games(id)? {
        let mut record = world.game(game)?;
        record.held = Default::default();
        ending::finish(world, &mut record, Score::None, "abandoned")?;
        world.save(record);
    }
    let erased = world.edit_player(id)?;
    (erased.address, erased.profile) = (Address::stored(format!("erased-{id}")), Default::default());
    Ok(id)
}

/// Gives a game's clock back the time since all clocks were paused.
pub fn resume(world: &mut World<'_>, id: GameId, paused_at: Timestamp) -> Result<()> {
    let mut record = world.game(id)?;
    if let Some(clock) = &mut record.clock {
        clock.deadline += world.now.duration_since(paused_at.max(clock.started).min(world.now));
    }
    world.save(record);
    Ok(())
}
