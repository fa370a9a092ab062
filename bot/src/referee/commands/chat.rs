//! Messages for the opponent.

use crate::facts::{News, Refusal};
use crate::model::days;
use crate::referee::event::{Event, GameEvent};
use crate::referee::halt::{Halt, require};
use crate::referee::step::Step;
use crate::referee::view::Counter;

/// How many messages can wait to go out with an invitation.
const MOST_WAITING: usize = 3;
/// How many mails one person can cause in 24 hours with nothing but messages.
const MOST_A_DAY: u32 = 50;

pub(super) fn say(step: &mut Step<'_, '_>, text: &str) -> Result<(), Halt> {
    let (game, seat) = step.my_game()?;
    require(!game.is_against_computer(), Refusal::ComputerIsDeaf)?;
    let reader = step.draft.player(game.players[!seat])?;
    require(reader.gets_mail(), Refusal::OpponentGone)?;

    // Someone who has never answered may not want our mail. So a message reaches them only inside a mail that they get
    // anyway: the invitation, or its ending.
    let is_for_reader =
        |event: &Event| matches!(event, Event::Game(id, event) if *id == game.id && event.concerns(!seat));
    let gets_mail_anyway = step.draft.changes.events.iter().any(is_for_reader);
    let is_welcome = if game.is_announced() {
        reader.profile.has_answered
    } else {
        step.draft.held_count(reader.id, game.id)? < MOST_WAITING
    };
    require(is_welcome || gets_mail_anyway, Refusal::NoChatYet)?;
    require(!game.was_called_off() || gets_mail_anyway, Refusal::ChatClosed)?;
    if !gets_mail_anyway && !step.commands.iter().any(|command| command.changes_game()) {
        let mailbox = step.draft.player(step.me)?.address.mailbox();
        let has_room = step.draft.count_if_room(Counter::Chat, mailbox.as_str(), days(1), MOST_A_DAY)?;
        require(has_room, Refusal::TooMuchChat { most: MOST_A_DAY })?;
    }

    let numbering = step.draft.player(step.me)?.profile.numbering;
    step.draft.emit(&game, GameEvent::Said { by: seat, text: text.to_owned(), numbering });
    match step.news.iter_mut().find(|news| matches!(news, News::SaidByMe { .. })) {
        Some(News::SaidByMe { text: earlier }) => earlier.extend([" ", text]),
        _ => step.news.push(News::SaidByMe { text: text.to_owned() }),
    }
    Ok(())
}
