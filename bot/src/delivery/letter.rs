//! One mail that is to go out now, with all that is needed to write and to queue it.

use anyhow::{Context, Result};
use pawnpost_core::Color;
use pawnpost_core::bidding::Seat;

use super::keys;
use super::notice::{Notice, Tone};
use crate::facts::{News, Refusal};
use crate::mail::Key;
use crate::model::{Game, GameId, History, KeyMeaning, OfferKind, Player, PlayerId, Seen};
use crate::referee::Draft;

pub struct Letter {
    pub reader: Player,
    pub notice: Notice,
    /// The game in whose thread the mail stands.
    pub view: Option<SeatView>,
    pub kind: MailKind,
    pub key: Key,
    pub meaning: KeyMeaning,
}

/// A game, seen from the reader's seat.
pub struct SeatView {
    pub game: Game,
    pub history: History,
    pub seat: Seat,
    pub opponent: Player,
}

/// The value of the header `X-Pawnpost-Event`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MailKind {
    Refused,
    Confirm,
    Info,
    GameOver,
    Invitation,
    Reminder,
    YourBid,
    YourMove,
    Offer,
    Waiting,
}

/// The order in which waiting mail is sent, the lowest first. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    Game = 0,
    Other = 1,
    /// An answer to mail that anyone could have forged.
    Unproven = 2,
    /// Such an answer to a request that came when the day's answers were used up. It waits for room.
    Deferred = 3,
}

impl Priority {
    pub fn stored(number: u8) -> Self {
        [Self::Other, Self::Unproven, Self::Deferred]
            .into_iter()
            .find(|known| *known as u8 == number)
            .unwrap_or(Self::Game)
    }
}

impl SeatView {
    fn new(draft: &Draft<'_>, id: GameId, reader: PlayerId) -> Result<Self> {
        let game = draft.game(id)?;
        let seat = game.seat_of(reader).context("a notice to someone who is not in its game")?;
        Ok(Self { history: game.history()?, opponent: draft.player(game.players[!seat])?, seat, game })
    }

    pub fn colour(&self) -> Option<Color> {
        self.game.colour(self.seat)
    }

    fn seen(&self) -> Seen {
        let offer = self.game.offers.newest_to(self.seat).map(|offer| offer.serial);
        Seen { game: self.game.id, revision: self.game.revision, offer }
    }
}

impl MailKind {
    /// The first kind that fits.
    fn of(notice: &Notice, view: Option<&SeatView>) -> Self {
        let holds = |test: fn(&Game, Seat) -> bool| view.is_some_and(|view| test(&view.game, view.seat));
        let has_offer =
            |game: &Game, seat| game.offers.newest_to(seat).is_some_and(|o| o.kind != OfferKind::Invitation);
        let candidates = [
            (Self::Refused, notice.refusal.is_some()),
            (Self::Confirm, notice.confirmation.is_some()),
            (Self::Info, notice.tone == Tone::Info),
            (Self::GameOver, holds(|game, _| game.has_ended())),
            (Self::Invitation, notice.news.iter().any(|news| matches!(news, News::Invited))),
            (Self::Reminder, notice.tone == Tone::Reminder),
            (Self::YourBid, holds(Game::awaits_bid_from)),
            (Self::YourMove, holds(Game::awaits_move_from)),
            (Self::Offer, holds(has_offer)),
        ];
        candidates.into_iter().find_map(|(kind, fits)| fits.then_some(kind)).unwrap_or(Self::Waiting)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Refused => "refused",
            Self::Confirm => "confirm",
            Self::Info => "info",
            Self::GameOver => "game-over",
            Self::Invitation => "invitation",
            Self::Reminder => "reminder",
            Self::YourBid => "your-bid",
            Self::YourMove => "your-move",
            Self::Offer => "offer",
            Self::Waiting => "waiting",
        }
    }
}

impl Letter {
    pub(super) fn new(draft: &Draft<'_>, reader: Player, notice: Notice) -> Result<Self> {
        let view = notice.game.map(|id| SeatView::new(draft, id, reader.id)).transpose()?;
        let meaning = KeyMeaning {
            player: reader.id,
            game: notice.game,
            seen: view.iter().map(SeatView::seen).collect(),
            numbering: reader.profile.numbering,
            pending: notice.pending.clone(),
        };
        let positions: Vec<_> = view.iter().map(|view| view.history.position().fen()).collect();
        let key = keys::derive(draft, &reader.address, &meaning, &positions)?;
        Ok(Self { kind: MailKind::of(&notice, view.as_ref()), reader, notice, view, key, meaning })
    }

    pub fn priority(&self) -> Priority {
        let refuses_chat =
            matches!(self.notice.refusal, Some(Refusal::NoChatYet | Refusal::ChatClosed | Refusal::TooMuchChat { .. }));
        if self.notice.is_deferred {
            Priority::Deferred
        } else if self.notice.is_unproven {
            Priority::Unproven
        } else if self.kind == MailKind::Info || self.view.is_none() || refuses_chat {
            Priority::Other
        } else {
            Priority::Game
        }
    }

    /// The game whose reminder this is.
    pub fn reminds(&self) -> Option<GameId> {
        self.notice.game.filter(|_| self.notice.tone == Tone::Reminder)
    }
}
