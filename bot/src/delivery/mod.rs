//! Decides who reads each event and when, and issues the keys. Like the referee, it does no I/O and knows no wording.

mod audience;
mod holding;
mod keys;
mod letter;
mod notice;

use anyhow::Result;

pub use holding::{Held, HeldChanges, HeldNews};
pub use letter::{Letter, MailKind, Priority, SeatView};
pub use notice::Notice;

use crate::facts::News;
use crate::model::Player;
use crate::referee::Draft;

/// What one step's events come to.
#[derive(Default)]
pub struct Plan {
    /// The mails that go out now.
    pub letters: Vec<Letter>,
    pub held: HeldChanges,
}

pub fn plan(draft: &Draft<'_>, held: &dyn HeldNews) -> Result<Plan> {
    let mut plan = Plan::default();
    for mut notice in audience::notices(draft, held, &mut plan.held)? {
        let reader = draft.player(notice.to)?;
        if reader.gets_mail()
            && holding::is_due(draft, held, &mut notice, &mut plan.held)?
            && is_wanted(&notice, &reader)
        {
            plan.letters.push(Letter::new(draft, reader, notice)?);
        }
    }
    Ok(plan)
}

/// After `stop` a player gets only answers to their own mail, and after `receipts off` no answer that only says that
/// their move was played.
fn is_wanted(notice: &Notice, reader: &Player) -> bool {
    // A footer comes with every mail, so naming it is no reason to send one.
    let is_mere_receipt = matches!(
        notice.news[..],
        [News::Played { conditional: false, .. }] | [News::Played { conditional: false, .. }, News::Footer { .. }]
    );
    if notice.is_answer { !(is_mere_receipt && reader.profile.no_receipts) } else { !reader.profile.stopped }
}
