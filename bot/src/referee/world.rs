//! The stored state as one step sees it: a read-only view, under a draft of changes that can be thrown away.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use jiff::{SignedDuration, Timestamp};
use pawnpost_core::Variant;
use pawnpost_core::bidding::Seat;

use super::record::SEATS;
use super::{GameId, News, Notice, Player, PlayerId, Rating, Record, Seek, Tone};
use crate::address::Address;
use crate::policy::Policy;
use crate::secret::Secret;

/// What the referee and the gate may ask of the store.
pub trait View {
    fn player(&self, id: PlayerId) -> Result<Option<Player>>;
    fn player_at(&self, address: &Address) -> Result<Option<PlayerId>>;
    fn game(&self, id: GameId) -> Result<Option<Record>>;
    fn unfinished_games(&self, player: PlayerId) -> Result<Vec<GameId>>;
    /// Whether the two have ever been in one game.
    fn have_met(&self, a: PlayerId, b: PlayerId) -> Result<bool>;
    fn is_linked(&self, owner: PlayerId, alias: &Address) -> Result<bool>;
    fn is_blocked(&self, address: &Address) -> Result<bool>;
    /// Oldest first.
    fn seeks(&self) -> Result<Vec<Seek>>;
    fn rating(&self, variant: Variant, player: PlayerId) -> Result<Option<Rating>>;
    fn best_rated(&self, variant: Variant, count: usize) -> Result<Vec<(PlayerId, Rating)>>;
    fn tally(&self, tally: Tally, who: &str, after: Timestamp) -> Result<u32>;
    fn next_player_id(&self) -> Result<PlayerId>;
    fn next_game_id(&self) -> Result<GameId>;
    fn next_seek_id(&self) -> Result<u32>;
}

/// Something that is counted against a limit. The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    FreshMail = 1,
    /// A reply to mail that was fresh and untrusted, or held no command.
    IdleReply = 2,
    UnprovenReply = 3,
    InvitationFrom = 4,
    InvitationTo = 5,
    MailOut = 6,
}

/// A change that the step itself never reads back.
#[derive(Clone, Debug)]
pub enum Edit {
    Count(Tally, String),
    ResetCount(Tally, String),
    /// Marks the ask of the ticket with this serial as answered.
    Spend(i64),
    Link(PlayerId, Address),
    Unlink(PlayerId),
    Rate(Variant, PlayerId, Rating),
    PostSeek(Seek),
    DropSeek(u32),
    /// Gives all that the second player has to the first, and removes the second.
    Merge(PlayerId, PlayerId),
}

#[derive(Clone, Default)]
pub struct Changes {
    pub players: BTreeMap<PlayerId, Player>,
    pub games: BTreeMap<GameId, Record>,
    pub edits: Vec<Edit>,
    pub notices: Vec<Notice>,
}

#[derive(Clone)]
pub struct World<'a> {
    pub view: &'a dyn View,
    pub policy: &'a Policy,
    pub secret: &'a Secret,
    /// Names what this step is for, such as a mail's digest. Salts and keys depend on it.
    pub cause: &'a str,
    pub now: Timestamp,
    /// When the mail came that this step is for. What lapses and what is counted goes by that, so that neither an
    /// outage nor catching up after a restore changes what a mail does.
    pub arrived: Timestamp,
    pub changes: Changes,
}

impl World<'_> {
    pub fn player(&self, id: PlayerId) -> Result<Player> {
        match self.changes.players.get(&id) {
            Some(player) => Ok(player.clone()),
            None => self.view.player(id)?.with_context(|| format!("player {id} is missing")),
        }
    }

    pub fn edit_player(&mut self, id: PlayerId) -> Result<&mut Player> {
        let player = self.player(id)?;
        Ok(self.changes.players.entry(id).or_insert(player))
    }

    pub fn find_player(&self, address: &Address) -> Result<Option<PlayerId>> {
        match self.changes.players.values().find(|player| player.address == *address) {
            Some(player) => Ok(Some(player.id)),
            None => self.view.player_at(address),
        }
    }

    /// The player at this address, new if there is none.
    pub fn player_at(&mut self, address: &Address) -> Result<PlayerId> {
        if let Some(id) = self.find_player(address)? {
            return Ok(id);
        }
        let id = self.view.next_player_id()?.max(self.changes.players.keys().next_back().map_or(0, |id| id + 1));
        self.changes.players.insert(id, Player { id, address: address.clone(), profile: Default::default() });
        Ok(id)
    }

    pub fn find_game(&self, id: GameId) -> Result<Option<Record>> {
        self.changes.games.get(&id).map_or_else(|| self.view.game(id), |record| Ok(Some(record.clone())))
    }

    pub fn game(&self, id: GameId) -> Result<Record> {
        self.find_game(id)?.with_context(|| format!("game {id} is missing"))
    }

    pub fn save(&mut self, record: Record) {
        self.changes.games.insert(record.id, record);
    }

    pub(super) fn next_game_id(&self) -> Result<GameId> {
        Ok(self.view.next_game_id()?.max(self.changes.games.keys().next_back().map_or(0, |id| id + 1)))
    }

    /// The unfinished games that the player knows of, with their seat in each.
    pub fn unfinished_games(&self, player: PlayerId) -> Result<Vec<(Record, Seat)>> {
        let mut ids = self.view.unfinished_games(player)?;
        ids.extend(self.changes.games.keys());
        ids.sort_unstable();
        ids.dedup();
        let records = ids.into_iter().map(|id| self.game(id)).collect::<Result<Vec<_>>>()?;
        let seated = |record: Record| record.seat_of(player).map(|seat| (record, seat));
        Ok(records.into_iter().filter(|record| record.end.is_none()).filter_map(seated).collect())
    }

    /// Whether the operator lets this address play.
    pub fn admits(&self, address: &Address) -> Result<bool> {
        Ok(self.policy.allows(address) && !self.view.is_blocked(address)?)
    }

    pub fn edit(&mut self, edit: Edit) {
        self.changes.edits.push(edit);
    }

    /// How often something has been counted for `who` within the last `window`.
    pub fn tally(&self, tally: Tally, who: &str, window: SignedDuration) -> Result<u32> {
        self.view.tally(tally, who, self.arrived - window)
    }

    /// The one mail that this step sends to that player about that game.
    pub fn notice(&mut self, to: PlayerId, game: Option<GameId>) -> &mut Notice {
        let notices = &mut self.changes.notices;
        let at = notices.iter().position(|notice| notice.to == to && notice.game == game).unwrap_or_else(|| {
            notices.push(Notice { to, game, ..Notice::default() });
            notices.len() - 1
        });
        &mut notices[at]
    }

    pub(super) fn tell_as(&mut self, tone: Tone, record: &Record, seat: Seat, news: News) {
        let notice = self.notice(record.players[seat], Some(record.id));
        notice.tone = notice.tone.max(tone);
        notice.news.push(news);
    }

    pub(super) fn tell(&mut self, record: &Record, seat: Seat, news: News) {
        self.tell_as(Tone::Play, record, seat, news);
    }

    /// Tells both players, `doer` first. `news` is given whether its reader is the doer.
    pub(super) fn tell_both(&mut self, record: &Record, doer: Seat, news: impl Fn(bool) -> News) {
        self.tell(record, doer, news(true));
        self.tell(record, !doer, news(false));
    }

    /// Ends the step, with only those notices that are to be mailed now.
    pub fn finish(mut self) -> Result<Changes> {
        for mut notice in std::mem::take(&mut self.changes.notices) {
            let reader = self.player(notice.to)?;
            if !reader.gets_mail() || self.hold_back(&mut notice)? {
                continue;
            }
            let is_mere_receipt = matches!(notice.news[..], [News::Played { conditional: false, .. }]);
            let is_unwanted =
                if notice.is_answer { is_mere_receipt && reader.profile.no_receipts } else { reader.profile.stopped };
            if !is_unwanted {
                self.changes.notices.push(notice);
            }
        }
        Ok(self.changes)
    }

    /// Keeps a notice's news in the game if the mail is not due yet, or else adds what was kept.
    fn hold_back(&mut self, notice: &mut Notice) -> Result<bool> {
        // Only a step that changed the game can have news to hold or hand over.
        let Some(record) = notice.game.and_then(|id| self.changes.games.get_mut(&id)) else { return Ok(false) };
        let seat =
            SEATS.into_iter().find(|seat| record.players[*seat] == notice.to).context("a notice to an onlooker")?;
        if record.seat_of(notice.to).is_none() {
            record.held[seat].extend(notice.news.drain(..).filter(|news| matches!(news, News::Said { .. })));
            return Ok(true);
        }
        if notice.tone != Tone::Play {
            return Ok(false);
        }
        if record.awaits_computer() {
            record.held[seat].append(&mut notice.news);
            record.held_for = notice.answers.take().or(record.held_for.take());
            return Ok(true);
        }
        let held = std::mem::take(&mut record.held[seat]);
        if record.is_against_computer() {
            notice.news.splice(0..0, held);
            notice.answers = notice.answers.take().or(record.held_for.take());
        } else {
            notice.news.extend(held);
        }
        Ok(false)
    }
}
