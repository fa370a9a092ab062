//! Empties the outbox. A mail leaves it only after the transport has taken it, so a crash can repeat one but lose none.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use jiff::Timestamp;

use super::{Backoff, Shared};
use crate::pipeline::Pipeline;
use crate::store::Queued;
use crate::transport::{Outlet, SendError};

/// How often the outbox is looked at unasked: for retries, and for what `pawnpost admin` has queued.
const LOOK_EVERY: Duration = Duration::from_secs(10);
/// How long an unused connection is kept.
const KEEP: Duration = Duration::from_secs(120);

/// A mail that has been tried, and what came of it.
type Attempt = (Queued, Result<(), SendError>);

async fn attempt(outlet: &mut Outlet, mail: Queued) -> Attempt {
    let result = outlet.send(&mail.to, &mail.raw).await;
    (mail, result)
}

fn note(pipeline: &Pipeline, attempts: &[Attempt], now: Timestamp) -> Result<()> {
    attempts.iter().try_for_each(|(mail, result)| pipeline.note_attempt(mail, result, now))
}

/// Tries each due mail once.
pub(super) async fn flush(shared: &Arc<Shared>, outlet: &mut Outlet) -> Result<()> {
    // Mail that is put off meanwhile belongs to the next round.
    let began = shared.clock.now();
    // Most of a mail's time is spent waiting for the server's disk, so a backlog goes out two at a time, once the
    // first connection is known to work.
    let mut twin = outlet.twin();
    let (mut attempts, mut outcome, mut has_tried) = (Vec::<Attempt>::new(), Ok(()), false);
    loop {
        let (done, wants_two) = (std::mem::take(&mut attempts), twin.is_some() && has_tried);
        let next = shared.locked(move |pipeline, now| {
            note(pipeline, &done, now)?;
            let Some(first) = pipeline.next_mail(began, now)? else { return Ok(None) };
            let second = if wants_two { pipeline.mail_beside(&first, began)? } else { None };
            Ok(Some((first, second)))
        });
        let Some((first, second)) = next.await? else { break };
        let beside = async { Some(attempt(twin.as_mut()?, second?).await) };
        let (first, second) = tokio::join!(attempt(outlet, first), beside);
        match second {
            // The server may allow only one connection.
            Some((_, Err(SendError::Down(_)))) => twin = None,
            second => attempts.extend(second),
        }
        match first {
            (_, Err(SendError::Down(error))) => {
                shared.locked(move |pipeline, now| note(pipeline, &attempts, now)).await?;
                return shared.note_trouble("outbox", Err(error)).await;
            }
            first => attempts.push(first),
        }
        has_tried = true;
        if let Some((_, Err(error))) = attempts.iter().find(|(_, result)| matches!(result, Err(SendError::Broken(_)))) {
            outcome = Err(anyhow!("the connection to the SMTP server broke: {error}"));
        }
    }
    if let Some(twin) = &mut twin {
        twin.rest().await;
    }
    // An empty round shows nothing about the server, so it clears no fault.
    if has_tried { shared.note_trouble("outbox", outcome).await } else { Ok(()) }
}

pub(super) async fn serve(shared: Arc<Shared>, mut outlet: Outlet) {
    if let Err(error) = shared.locked(|pipeline, _| pipeline.store.make_all_mail_due()).await {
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
