//! Makes one mail of a reader's notices about several games.

use anyhow::Result;

use super::notice::{Notice, Tone};
use crate::model::PlayerId;
use crate::referee::Draft;

/// Joins the answers to a mail about several games, and each reader's reminders.
pub(super) fn join(notices: Vec<Notice>) -> Vec<Notice> {
    let is_reminder = |notice: &Notice| notice.tone == Tone::Reminder;
    let joins = |notice: &Notice| {
        notice.is_together
            || is_reminder(notice)
                && notices.iter().filter(|other| other.to == notice.to && is_reminder(other)).count() > 1
    };
    let marks: Vec<_> = notices.iter().map(joins).collect();
    let (mut joined, mut single) = (Vec::<Notice>::new(), Vec::new());
    for (notice, joins) in notices.into_iter().zip(marks) {
        if !joins {
            single.push(notice);
            continue;
        }
        let at = joined.iter().position(|whole| whole.to == notice.to).unwrap_or_else(|| {
            joined.push(Notice { to: notice.to, ..Notice::default() });
            joined.len() - 1
        });
        let whole = &mut joined[at];
        match notice.game {
            Some(_) => whole.sections.push(notice),
            None => *whole = Notice { sections: std::mem::take(&mut whole.sections), ..notice },
        }
    }
    joined.into_iter().chain(single).collect()
}

/// Adds a section for each game that waits for the reader and has none, and puts the most urgent first.
pub(super) fn add_waiting_games(draft: &Draft<'_>, reader: PlayerId, sections: &mut Vec<Notice>) -> Result<()> {
    let mut waiting = draft.unfinished_games(reader)?;
    waiting.retain(|(game, seat)| game.waits_for(*seat));
    waiting.sort_by_key(|(game, seat)| (game.turn() != Some(*seat), game.clock.map(|clock| clock.deadline)));
    let mut others = std::mem::take(sections);
    for (game, _) in waiting {
        let at = others.iter().position(|section| section.game == Some(game.id));
        let bare = || Notice { to: reader, game: Some(game.id), ..Notice::default() };
        sections.push(at.map_or_else(bare, |at| others.remove(at)));
    }
    sections.append(&mut others);
    Ok(())
}
