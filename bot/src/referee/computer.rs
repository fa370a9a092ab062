//! The computer as a player. Its thinking happens elsewhere; here it takes challenges, bets, and has its move played.

use anyhow::{Context, Result};
use pawnpost_core::Game;
use pawnpost_core::bidding::Seat;
use pawnpost_core::search::{self, Level, Thought};

use super::challenge::begin_as_agreed;
use super::play::make_move;
use super::refusal::require;
use super::{GameId, Halt, News, OfferKind, Record, Refusal, Score, World, bids, conditional, ending};
use crate::command::Limit;
use crate::secret::Secret;

/// The computer is always the invited player.
const SEAT: Seat = Seat::Invited;

/// A position for the computer to think about.
pub struct Task {
    pub id: GameId,
    pub state: u32,
    pub game: Game,
    pub level: Level,
    pub seed: u64,
}

impl Task {
    pub fn new(record: &Record, secret: &Secret) -> Result<Self> {
        let level = record.terms.level.and_then(Level::new).context("a game against the computer has no level")?;
        Ok(Self { id: record.id, state: record.state, game: record.replay()?, level, seed: seed(record, secret) })
    }
}

fn seed(record: &Record, secret: &Secret) -> u64 {
    secret.number(&["computer", &record.id.to_string(), &record.state.to_string()])
}

pub(super) fn take_challenge(world: &mut World<'_>, record: &mut Record) -> Result<(), Halt> {
    let most = world.policy.computer_games_per_player;
    let games = world.unfinished_games(record.players[!SEAT])?;
    let running = games.iter().filter(|(game, _)| game.is_against_computer()).count();
    require(running < most as usize, Refusal::TooManyComputerGames { most })?;
    record.announced = true;
    match record.terms.limit {
        Limit::Sealed => {
            bids::seal(world, record, search::sealed_bid(record.terms.variant, seed(record, world.secret)))?
        }
        Limit::Auction(_) => answer_bet(world, record)?,
        _ => begin_as_agreed(world, record)?,
    }
    Ok(())
}

pub(super) fn answer_bet(world: &mut World<'_>, record: &mut Record) -> Result<(), Halt> {
    let bet = *record.bets.last().context("an auction without a bet")?;
    match search::answer_bet(record.terms.variant, bet, seed(record, world.secret)) {
        Some(smaller) => bids::place_bet(world, record, SEAT, smaller),
        None => bids::accept_bet(world, record, SEAT),
    }
}

/// Acts on the computer's thought, unless the game has moved on meanwhile.
pub fn act(world: &mut World<'_>, task: &Task, thought: &Thought) -> Result<()> {
    let mut record = world.game(task.id)?;
    if record.state != task.state || !record.awaits_computer() {
        return Ok(());
    }
    let is_offered_draw = record.has_offer(OfferKind::Draw, SEAT);
    record.computer_content = thought.welcomes_draw();
    if let Some(claim) = task.game.claim().filter(|_| record.computer_content) {
        ending::finish(world, &mut record, Score::Draw, claim.name())?;
    } else if is_offered_draw && record.computer_content {
        ending::finish(world, &mut record, Score::Draw, "agreement")?;
    } else if thought.is_hopeless() {
        let score = Score::of(record.colour(!SEAT));
        ending::finish(world, &mut record, score, "resignation")?;
    } else {
        if is_offered_draw {
            world.tell(&record, !SEAT, News::Declined { mine: false, offer: OfferKind::Draw });
        }
        let mut game = task.game.clone();
        make_move(world, &mut record, &mut game, thought.best, false)?;
        conditional::fire(world, &mut record, &mut game)?;
    }
    world.notice(record.players[!SEAT], Some(record.id)).is_answer = true;
    world.save(record);
    Ok(())
}
