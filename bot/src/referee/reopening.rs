//! Letting a finished game go on, for the operator or for the winner on time.

use anyhow::{Context, Result};

use super::clock;
use super::draft::Draft;
use crate::facts::News;
use crate::model::{Game, Pair, Phase, SEATS};

/// Lets a finished game go on, and returns whether its last move had to be taken back for that.
pub(super) fn reopen(draft: &mut Draft<'_>, game: &mut Game) -> Result<bool> {
    let mut play = game.play().cloned().context("the game never began")?;
    take_back_ratings(draft, game)?;
    for seat in SEATS.into_iter().filter(|seat| game.end().is_some_and(|end| end.analysis.awaited_by[*seat])) {
        draft.tell(game.players[seat], Some(game.id), News::AnalysisCalledOff);
    }
    let mut history = game.history()?;
    let took_back = history.outcome().is_some() && history.undo().is_some();
    play.set_moves(history.moves());
    game.phase = Phase::Playing { play, lines: Pair::default() };
    game.revision += 1;
    clock::restart(draft, game)?;
    Ok(took_back)
}

/// Takes back what a finished game did to the ratings.
pub(super) fn take_back_ratings(draft: &mut Draft<'_>, game: &Game) -> Result<()> {
    let Some(changes) = game.end().and_then(|end| end.rating_changes) else { return Ok(()) };
    for seat in SEATS {
        if let Some(mut rating) = draft.rating(game.terms.variant.name(), game.players[seat])? {
            rating.glicko.rating -= changes[seat];
            rating.games = rating.games.saturating_sub(1);
            draft.set_rating(game.terms.variant.name(), game.players[seat], rating);
        }
    }
    Ok(())
}
