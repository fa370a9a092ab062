//! Runs the engine's jobs, one at a time and outside the lock, so that nobody's mail waits for them.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, Result};

use super::Shared;
use crate::pipeline::{JobQueue, contained};

/// How often jobs are looked for unasked: after a failure, and in a game that `pawnpost admin` has reopened.
const LOOK_EVERY: Duration = Duration::from_secs(60);

/// Runs jobs until none waits. One that fails is left for the next call.
pub(super) async fn run_waiting_jobs(shared: &Arc<Shared>) -> Result<()> {
    // After a restore, the computer may have made its move already.
    if !shared.has_caught_up.load(Ordering::Relaxed) {
        return Ok(());
    }
    let (mut queue, mut outcome) = (JobQueue::default(), Ok(()));
    while let Some(id) = queue.choose(shared.locked(|pipeline, _| pipeline.waiting_jobs()).await?) {
        let (worker, paused, outranked) = (shared.clone(), queue.resume(id), queue.outranked(id));
        // Returns the job if it has given way to another.
        let work = move || {
            let job = paused.map_or_else(|| worker.blocking(|pipeline, _| pipeline.take_job(id)), |job| Ok(Some(job)));
            let Some(mut job) = job? else { return Ok(None) };
            let gives_way = || worker.blocking(|pipeline, _| pipeline.waiting_jobs()).map(&outranked);
            let Some(result) = job.run(|| worker.is_stopping(), gives_way)? else { return Ok(Some(job)) };
            // A search that was cut short would give a poor result, so it is left for the next start.
            if !worker.is_stopping() {
                worker.blocking(|pipeline, now| pipeline.finish_job(id, &result, now))?;
                worker.mail_queued.notify_one();
            }
            Ok(None)
        };
        let result = tokio::task::spawn_blocking(move || contained(work)).await?;
        match result.with_context(|| format!("the computer cannot {id}")) {
            Ok(Some(job)) => queue.pause(id, job),
            Ok(None) => {}
            Err(error) => {
                queue.put_off(id);
                outcome = Err(error);
            }
        }
        if shared.is_stopping() {
            break;
        }
    }
    shared.note_trouble("computer", outcome).await
}

pub(super) async fn serve(shared: &Arc<Shared>) {
    loop {
        if let Err(error) = run_waiting_jobs(shared).await {
            tracing::error!("{error:#}");
        }
        let _ = tokio::time::timeout(LOOK_EVERY, shared.job_queued.notified()).await;
    }
}
