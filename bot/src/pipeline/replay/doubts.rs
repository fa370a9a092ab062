//! Tells the players of the games that a replay could not rebuild. No timer fires in such a game until it goes on.

use anyhow::Result;
use jiff::Timestamp;

use super::unless_outage;
use crate::address::Address;
use crate::facts::News;
use crate::model::GameId;
use crate::pipeline::Pipeline;
use crate::pipeline::journal::{Deed, Step};
use crate::referee::Draft;

impl Pipeline {
    /// The caller holds the transaction.
    pub(super) fn tell_of_doubts(&self, steps: &[&Step], now: Timestamp) -> Result<()> {
        let was_erased = |address: &Address| {
            let mark = self.address_mark(address);
            steps.iter().any(|step| matches!(&step.deed, Deed::Erase(erased) if *erased == mark))
        };
        for (game, mut people) in self.store.untold_doubts()? {
            tracing::warn!("game {game}: it could not be rebuilt, so no time is called in it");
            people.extend(unless_outage(self.people_in(game))?.unwrap_or_default());
            people.retain(|address| !was_erased(address));
            people.sort();
            people.dedup();
            self.store.keep_doubt(game)?;
            unless_outage(self.perform(&format!("doubt {game} {now}"), &Deed::Doubt(game, people), now))?;
        }
        Ok(())
    }

    pub(in crate::pipeline) fn announce_doubt(
        &self,
        draft: &mut Draft<'_>,
        id: GameId,
        people: &[Address],
    ) -> Result<()> {
        self.store.keep_doubt(id)?;
        let game = draft.find_game(id)?;
        for address in people {
            let reader = draft.ensure_player(address)?;
            let thread = game.as_ref().and_then(|game| game.seat_of(reader)).map(|_| id);
            draft.tell(reader, thread, News::NotRebuilt { game: id });
            if thread.is_some() {
                draft.tell(reader, thread, News::Board);
            }
        }
        // Saving the game makes the journal note how it stood.
        game.into_iter().for_each(|game| draft.save(game));
        Ok(())
    }
}
