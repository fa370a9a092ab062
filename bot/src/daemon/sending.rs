//! Empties the outbox. A mail leaves it only after the transport has taken it, so a crash can repeat one but lose none.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::{Backoff, Shared};
use crate::transport::{Outlet, SendError};

/// How often the outbox is looked at unasked: for retries, and for what `pawnpost admin` has queued.
const LOOK_EVERY: Duration = Duration::from_secs(4);
/// How long an unused connection is kept.
const KEEP: Duration = Duration::from_secs(120);

/// Tries each due mail once.
pub(super) async fn flush(shared: &Arc<Shared>, outlet: &mut Outlet) -> Result<()> {
    let mut next = shared.at_desk(|desk, now| desk.next_mail(now, now)).await?;
    if next.is_none() {
        return Ok(());
    }
    // Mail that is put off meanwhile belongs to the next round.
    let began = shared.clock.now();
    let mut outcome = Ok(());
    while let Some(mail) = next {
        let result = match outlet.send(&mail.to, &mail.raw).await {
            Err(SendError::Down(error)) => return shared.note_fault("outbox", Err(error)).await,
            result => result,
        };
        if let Err(SendError::Broken(words)) = &result {
            outcome = Err(anyhow!("the connection to the SMTP server broke: {words}"));
        }
        let noted = shared.at_desk(move |desk, now| {
            desk.note_attempt(&mail, &result, now)?;
            desk.next_mail(began, now)
        });
        next = noted.await?;
    }
    shared.note_fault("outbox", outcome).await
}

pub(super) async fn serve(shared: Arc<Shared>, mut outlet: Outlet) {
    if let Err(error) = shared.at_desk(|desk, _| desk.store.hurry()).await {
        tracing::warn!("waiting mail keeps its turn: {error:#}");
    }
    let (mut backoff, mut last_used) = (Backoff::default(), Instant::now());
    loop {
        // One more round after the stop sends the replies to the mail that was in hand.
        let is_last_round = shared.is_stopping();
        let result = flush(&shared, &mut outlet).await;
        if is_last_round {
            return outlet.rest().await;
        }
        if let Err(error) = result {
            let until = Instant::now() + backoff.after(&error);
            while !shared.is_stopping()
                && tokio::time::timeout_at(until.into(), shared.mail_queued.notified()).await.is_ok()
            {}
            continue;
        }
        backoff = Backoff::default();
        if tokio::time::timeout(LOOK_EVERY, shared.mail_queued.notified()).await.is_ok() {
            last_used = Instant::now();
        } else if last_used.elapsed() > KEEP {
            outlet.rest().await;
        }
    }
}
