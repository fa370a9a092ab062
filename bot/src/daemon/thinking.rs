//! Lets the computer think, on one thread and away from the desk, so that nobody's mail waits for it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::Shared;
use crate::pipeline::{contained, think};
use crate::referee::GameId;

/// How often games are looked at unasked: after a failure, and for one that `pawnpost admin` has reopened.
const LOOK_EVERY: Duration = Duration::from_secs(60);

async fn answer(shared: &Arc<Shared>, game: GameId) -> Result<()> {
    let Some(task) = shared.at_desk(move |desk, _| desk.task(game)).await? else { return Ok(()) };
    let shared = shared.clone();
    let thinker = move || {
        let thought = think(&task, || shared.is_stopping())?;
        // A thought that was cut short would make a poor move. The next start thinks again.
        if !shared.is_stopping() {
            shared.blocking(|desk, now| desk.act(&task, &thought, now))?;
            shared.mail_queued.notify_one();
        }
        Ok(())
    };
    tokio::task::spawn_blocking(move || contained(thinker)).await?
}

/// Gives each waiting game one move in turn, until none waits. A game that fails is left for the next call.
pub(super) async fn catch_up(shared: &Arc<Shared>) -> Result<()> {
    let (mut failed, mut outcome) = (Vec::new(), Ok(()));
    loop {
        let mut games = shared.at_desk(|desk, _| desk.store.thinking_games()).await?;
        games.retain(|game| !failed.contains(game));
        if games.is_empty() {
            return shared.note_fault("computer", outcome).await;
        }
        for game in games {
            if let Err(error) =
                answer(shared, game).await.with_context(|| format!("the computer cannot move in game {game}"))
            {
                failed.push(game);
                outcome = Err(error);
            }
        }
    }
}

pub(super) async fn serve(shared: &Arc<Shared>) {
    loop {
        if let Err(error) = catch_up(shared).await {
            tracing::error!("{error:#}");
        }
        let _ = tokio::time::timeout(LOOK_EVERY, shared.computer_due.notified()).await;
    }
}
